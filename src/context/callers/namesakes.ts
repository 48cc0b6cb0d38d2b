import type { Node } from 'web-tree-sitter';
import type { Codebase } from '../../code/codebase.js';
import { LANGUAGES, type LanguageName } from '../../code/languages/index.js';
import { enclosing, lineOf } from '../../code/syntax/nodes.js';
import type { ParsedFile } from '../../code/syntax/parse.js';
import { hasWord, wordOffsets } from '../../code/words.js';
import { groupBy } from '../../model/groups.js';
import { lastPart, readOutline } from '../definitions.js';
import type { Subject } from './subjects.js';
import type { Use } from './uses.js';

const NAME_NODE = /identifier|^(name|word|constant|simple_symbol)$/;
const IMPORTS = ['use_declaration', 'import_declaration', 'using_directive', 'namespace_use_declaration'];

/** Where code of the language spells a subject's name, other than in comments, strings and definitions. */
export async function findNamesakes(subjects: Subject[], language: LanguageName, codebase: Codebase): Promise<Use[]> {
  const byWord = groupBy(subjects, ({ name }) => lastPart(name.replace(/\.(initialize|__construct)$/, '')));
  const uses: Use[] = [];
  for (const path of await codebase.search([...byWord.keys()], LANGUAGES[language].extensions)) {
    const text = (await codebase.read(path)) ?? '';
    const mentioned = [...byWord].filter(([word]) => hasWord(text, word));
    const [file, outline] = mentioned.length > 0 ? await readOutline(path, codebase) : [];
    if (!file || !outline) continue;
    const defined = new Set(outline.definitions.map(({ name, line }) => `${line} ${lastPart(name)}`));
    for (const [word, group] of mentioned) {
      for (const at of wordOffsets(file.text, word)) {
        const node = file.root.descendantForIndex(at, at + word.length);
        // A definition's own name comes first on its line.
        if (!isName(node, word) || defined.delete(`${lineOf(node)} ${word}`)) continue;
        const role = enclosing(node, IMPORTS) ? 'import' : 'named';
        for (const subject of group) if (mayMean(subject, node, file)) uses.push({ subject, file, node, role });
      }
    }
  }
  return uses;
}

/** `String::from` is not `Commit.from`, and neither `view == :show` nor `path: PathBuf` calls anything. */
function mayMean({ name, path }: Subject, node: Node, file: ParsedFile): boolean {
  const lead = file.text.slice(Math.max(0, node.startIndex - 80), node.startIndex);
  const [, owner] = name.split('.').reverse();
  const type = /\b([A-Z][a-z]\w*)(?:::<[^()]*>)?::$/.exec(lead)?.[1];
  if (owner && type && type !== 'Self' && file.path.endsWith('.rs')) return type === owner;
  if (node.type === 'simple_symbol') return !/[=!]= ?$/.test(lead) && (file.path === path || isDistinct(node.text));
  return (
    !(file.path.endsWith('.rs') && name.includes('.')) ||
    /^(?:\(|::<)/.test(file.text.slice(node.endIndex, node.endIndex + 3)) ||
    lead.endsWith('::')
  );
}

/** A name of several words is seldom a coincidence. */
function isDistinct(word: string): boolean {
  return /[a-z]_[a-z]/.test(word);
}

function isName(node: Node | null, word: string): node is Node {
  return node !== null && NAME_NODE.test(node.type) && node.text.replace(/^:/, '') === word;
}

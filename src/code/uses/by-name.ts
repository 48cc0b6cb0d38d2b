import type { Node } from 'web-tree-sitter';
import { groupBy } from '../../helpers/groups.js';
import { languageInfoOf } from '../languages/index.js';
import { enclosing, lineOf } from '../syntax/nodes.js';
import { outlineOf } from '../syntax/outline.js';
import type { ParsedFile } from '../syntax/parse.js';
import { hasWord, lastPart, wordOffsets } from '../words.js';
import type { Search } from './search.js';
import type { Target, Use } from './use.js';

const NAME_NODE = /identifier|^(name|word|constant|simple_symbol)$/;
const IMPORTS = ['use_declaration', 'import_declaration', 'using_directive', 'namespace_use_declaration'];

/** Where code spells the name of a target, or else of its members, other than in comments and strings. */
export async function* findByName<Of extends Target>(targets: Of[], search: Search<Of>): AsyncGenerator<Use<Of>[]> {
  const { codebase } = search;
  const byWord = groupBy(
    targets.flatMap((target) => wordsFor(target).map((word) => ({ word, target }))),
    ({ word }) => word,
  );
  for (const path of await codebase.search([...byWord.keys()], languageInfoOf(targets[0]?.path ?? '')?.extensions)) {
    const text = (await codebase.read(path)) ?? '';
    const held = [...byWord].flatMap(([word, group]) => (hasWord(text, word) ? group : []));
    const wanted = held.filter(({ target }) => search.pursue([target])[0]);
    const file = wanted.length > 0 && (await codebase.parse(path));
    if (!file) {
      for (const { target } of wanted) search.unfinished.add(target);
      continue;
    }
    const uses = wanted.flatMap(({ word, target }) => findInFile(word, target, file));
    search.spend(file, uses.length);
    yield uses;
  }
}

function wordsFor({ name, members }: Target): string[] {
  return members?.length ? members : [lastPart(name)];
}

function findInFile<Of extends Target>(word: string, target: Of, file: ParsedFile): Use<Of>[] {
  const defined = new Set(
    outlineOf(file).definitions.flatMap(({ name, line }) => (lastPart(name) === word ? line : [])),
  );
  return [...wordOffsets(file.text, word)].flatMap((at): Use<Of>[] => {
    const node = file.root.descendantForIndex(at, at + word.length);
    if (!node || !NAME_NODE.test(node.type) || node.text.replace(/^:/, '') !== word) return [];
    // A definition's own name comes first on its line.
    if (defined.delete(lineOf(node))) return [{ target, file, node, role: 'declaration' }];
    return mayMean(target, node, file)
      ? [{ target, file, node, role: enclosing(node, IMPORTS) ? 'import' : 'guess' }]
      : [];
  });
}

/** `String::from` is not `Commit.from`, and neither `view == :show` nor `path: PathBuf` calls anything. */
function mayMean({ name, path, members }: Target, node: Node, file: ParsedFile): boolean {
  const lead = file.text.slice(Math.max(0, node.startIndex - 80), node.startIndex);
  if (node.type === 'simple_symbol')
    return !/[=!]= ?$/.test(lead) && (file.path === path || /[a-z]_[a-z]/.test(node.text));
  if (!members?.length || !file.path.endsWith('.rs')) return true;
  const type = /\b([A-Z][a-z]\w*)(?:::<[^()]*>)?::$/.exec(lead)?.[1];
  if (type && type !== 'Self') return type === lastPart(name);
  return /^(?:\(|::<)/.test(file.text.slice(node.endIndex, node.endIndex + 3)) || lead.endsWith('::');
}

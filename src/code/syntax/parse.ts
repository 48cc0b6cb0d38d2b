import { Edit, type Node, type Tree } from 'web-tree-sitter';
import { UnreadableError } from '../../model/errors.js';
import { LANGUAGES, languageOf } from '../languages/index.js';
import { isComponent, splitComponent } from '../languages/javascript/components.js';
import { pointAt } from '../lines.js';
import { assessDamage } from './damage.js';
import { loadParser } from './grammars.js';
import type { Syntax } from './syntax.js';

const MOST_CHARACTERS = 1_000_000;
/** Minified code packs in more than anyone writes, and takes seconds. */
const LONGEST_LINE = 200_000;

/** The parser copies a whole chunk whenever it jumps, so small ones are faster than the 5,000 it would take. */
const CHUNK = 1024;

export class BrokenSyntaxError extends UnreadableError {
  readonly line: number | undefined;

  constructor(line: number | undefined) {
    super(line ? `could not be parsed (line ${line})` : 'could not be parsed');
    this.line = line;
  }
}

export interface ParsedFile {
  path: string;
  /** What was parsed. Lines keep their numbers, but a Vue or Svelte file has only its scripts left. */
  text: string;
  root: Node;
  syntax: Syntax;
  /** The lines that the grammar did not understand. Nothing can be said of a name that stands in them. */
  doubtful: string;
}

/**
 * Rejects with UnreadableError for a file that is too large, broken or in no known language.
 * An `earlier` version of the file spares parsing what the two share.
 */
export async function parseFile(path: string, content: string, earlier?: ParsedFile): Promise<ParsedFile> {
  const language = languageOf(path);
  if (!language) throw new UnreadableError('no parser for this language');
  if (content.length > MOST_CHARACTERS) throw new UnreadableError('is too large to parse (over 1 MB)');
  if (content.length > LONGEST_LINE && content.split('\n').some((line) => line.length > LONGEST_LINE))
    throw new UnreadableError('is too large to parse (a line of over 200,000 characters)');
  // JavaScript's grammar would read a file inside a Markdown fence as one long template.
  if (content.startsWith('```')) throw new BrokenSyntaxError(1);
  const syntax = await LANGUAGES[language].syntax();
  const text = isComponent(path) ? splitComponent(content).script : content;
  const parser = await loadParser(syntax.grammar?.(path, content) ?? language);
  const reusable = earlier?.root.tree.language === parser.language && !earlier.root.hasError;

  // Error recovery can take quadratic time. Counting steps bounds it without looking at a clock.
  let allowance = 1000 + text.length / 10;
  const progressCallback = () => allowance-- < 0;
  let source = syntax.disguise?.(text) ?? text;
  const edited = reusable && source === text ? editTree(earlier, text) : undefined;
  // It would otherwise resume a parse that ran out of steps, or that a deadline cut.
  parser.reset();
  const tree = parser.parse((index) => readChunk(source, index), edited, { progressCallback });
  source = text;
  edited?.delete();
  const damage = tree && assessDamage(tree.rootNode, text, syntax);
  if (!tree || !damage || damage.broken) {
    tree?.delete();
    throw new BrokenSyntaxError(damage?.line);
  }
  return { path, text, root: tree.rootNode, syntax, doubtful: damage.lines };
}

function readChunk(text: string, index: number): string {
  const splitsPair = (text.codePointAt(index + CHUNK - 1) ?? 0) > 0xffff;
  return text.slice(index, index + CHUNK + Number(splitsPair));
}

function editTree({ root, text: old }: ParsedFile, text: string): Tree {
  const shortest = Math.min(old.length, text.length);
  let start = 0;
  while (start < shortest && old[start] === text[start]) start++;
  let tail = 0;
  while (tail < shortest - start && old[old.length - 1 - tail] === text[text.length - 1 - tail]) tail++;
  const tree = root.tree.copy();
  tree.edit(
    new Edit({
      startIndex: start,
      oldEndIndex: old.length - tail,
      newEndIndex: text.length - tail,
      startPosition: pointAt(old, start),
      oldEndPosition: pointAt(old, old.length - tail),
      newEndPosition: pointAt(text, text.length - tail),
    }),
  );
  return tree;
}

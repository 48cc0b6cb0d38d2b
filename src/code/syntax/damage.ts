import type { Node } from 'web-tree-sitter';
import type { Syntax } from './syntax.js';

const TOLERATED_SHARE = 0.25;
const OPENERS = new Set(['(', '[', '{', '${']);
const CLOSERS = new Set([')', ']', '}']);

interface Damage {
  broken: boolean;
  /** Where the first error is. */
  line: number;
  /** The text of every line with an error. */
  lines: string;
}

/**
 * Grammars lag behind their languages, so valid code can hold error nodes. Those are small and leave
 * the brackets paired, which tells them from a file that was saved half-written.
 */
export function assessDamage(root: Node, text: string, syntax: Syntax): Damage {
  const errors = findErrors(root);
  const [first] = errors;
  if (!first) return { broken: false, line: 0, lines: '' };
  const size = errors.reduce((sum, error) => sum + error.endIndex - error.startIndex, 0);
  const unpaired = !syntax.hasMacros && errors.reduce((sum, error) => sum + countOpenBrackets(error), 0) !== 0;
  const rows = new Set<number>();
  for (const error of errors) {
    for (let row = error.startPosition.row, last = error.endPosition.row; row <= last; row++) rows.add(row);
  }
  const lines = text.split('\n').filter((_, row) => rows.has(row));
  const broken = unpaired || size > text.length * TOLERATED_SHARE;
  return { broken, line: first.startPosition.row + 1, lines: lines.join('\n') };
}

export function findErrors(root: Node): Node[] {
  const errors: Node[] = [];
  const pending = root.hasError ? [root] : [];
  for (let node = pending.pop(); node; node = pending.pop()) {
    if (node.isError || node.isMissing) errors.push(node);
    else for (const child of node.children.toReversed()) if (child.hasError) pending.push(child);
  }
  return errors;
}

function countOpenBrackets(error: Node): number {
  const weigh = ({ type }: Node) => Number(OPENERS.has(type)) - Number(CLOSERS.has(type));
  if (error.isMissing) return -weigh(error);
  const brackets = error.descendantsOfType([...OPENERS, ...CLOSERS]);
  return brackets.reduce((sum, bracket) => sum + (bracket.isMissing ? 0 : weigh(bracket)), 0);
}

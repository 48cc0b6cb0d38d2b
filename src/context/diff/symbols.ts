import type { Codebase } from '../../code/codebase.js';
import { languageOf } from '../../code/languages/index.js';
import { lineOf } from '../../code/syntax/nodes.js';
import { outlineOf } from '../../code/syntax/outline.js';
import { shortList } from '../../helpers/text.js';
import type { Hunk } from '../../model/change.js';

export type NameSymbols = (piece: Hunk) => string;

/** Names the innermost definitions that a piece of the file's diff changes. */
export async function symbolsIn(path: string, codebase: Codebase | undefined): Promise<NameSymbols> {
  const file = languageOf(path) && (await codebase?.parse(path));
  const spans = (file ? outlineOf(file).definitions : []).map(({ name, node }) => ({
    name,
    first: lineOf(node),
    last: node.endPosition.row + 1,
  }));
  const around = (from: number, to: number) => spans.findLast(({ first, last }) => first <= from && to <= last)?.name;
  return (piece) => {
    const names = piece.flatMap(({ kind, number, text }, index) => {
      if (kind === '+') return (text.trim() && around(number, number)) || [];
      // Lines that only went stood between this line and the one before it.
      return (kind === ' ' && piece[index - 1]?.kind === '-' && around(number - 1, number)) || [];
    });
    return shortList([...new Set(names)]);
  };
}

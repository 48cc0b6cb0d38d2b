import { indentOf } from '../../helpers/text.js';
import type { HunkLine } from '../../model/change.js';
import type { Block } from './blocks.js';
import { pairLines } from './difference.js';
import { joinLines } from './edits.js';
import type { Reading } from './reading.js';

const MOST_LINES = 30;

/** A block for each line, where every one was only touched up. */
export function splitByLine(block: Block): Block[] {
  const { path, removed, added } = block;
  const pairs = removed.length === added.length && added.length <= MOST_LINES ? pairLines(block) : [];
  const isTouchedUp = pairs.length > 0 && pairs.length === added.length;
  return isTouchedUp ? pairs.map(([old, now]) => ({ path, removed: [old], added: [now] })) : [block];
}

/**
 * Where code was only indented, what came or went around it, such as `if (ready) { … }`, on its side.
 * Where the opening stands in another block, only what follows is left.
 */
export function wrapperIn(lines: HunkLine[], { code }: Reading): [old: string, now: string] | undefined {
  const sides = ['-', '+'].map((side) => lines.filter(({ kind }) => kind === side));
  const [inner = [], outer = []] = sides.sort((a, b) => a.length - b.length);
  if (inner.length === 0 || inner.length === outer.length || outer.length > MOST_LINES) return undefined;
  const holds = (start: number) =>
    inner.every((line, index) => {
      const other = outer[start + index];
      return other && code(other) === code(line) && indentOf(other.text) > indentOf(line.text);
    });
  const start = [0, 1].find(holds);
  if (start === undefined) return undefined;
  const [opening, closing] = [outer.slice(0, start), outer.slice(start + inner.length)];
  const depth = indentOf(outer[start]?.text ?? '');
  // What stands beside the code at its own depth is more code, and no part of a wrapper.
  if ([opening[0], closing[0]].some((line) => line && indentOf(line.text) >= depth)) return undefined;
  const text = joinLines([...opening.flatMap((line) => [code(line), '…']), ...closing.map(code)]);
  return outer[0]?.kind === '+' ? ['', text] : [text, ''];
}

import { groupBy } from '../../helpers/groups.js';
import type { ChangedFile, HunkLine } from '../../model/change.js';
import { type Block, blocksOf } from './blocks.js';

/** Lines that went from one place and came to another, the same but for their indentation. */
export interface Move {
  from: string;
  to: string;
  removed: HunkLine[];
  added: HunkLine[];
}

const FEWEST_LINES = 4;
const FEWEST_LETTERS = 80;
/** A line that was added more often than this, such as `}`, starts no move. */
const MOST_ALIKE = 8;

export function findMoves(files: ChangedFile[]): Move[] {
  const blocks = files.flatMap(blocksOf);
  const starts = groupBy(
    blocks.flatMap((block) => block.added.map((line, index) => ({ block, line, index }))),
    ({ line }) => line.text.trim(),
  );
  const taken = new Set<HunkLine>();
  const moves: Move[] = [];
  for (const source of blocks) {
    const distance = (block: Block) => (block === source ? 0 : block.path === source.path ? 1 : 2);
    for (let at = 0; at < source.removed.length; at++) {
      const candidates = starts.get(source.removed[at]?.text.trim() ?? '') ?? [];
      if (candidates.length > MOST_ALIKE) continue;
      const runs = candidates.map(({ block, index }) => {
        let end = index;
        while (isSameLine(source.removed[at + end - index], block.added[end], taken)) end++;
        return { block, added: block.added.slice(index, end) };
      });
      const [run] = runs
        .sort((a, b) => distance(a.block) - distance(b.block) || b.added.length - a.added.length)
        .filter(({ added }) => isSubstantial(added));
      if (!run) continue;
      const removed = source.removed.slice(at, at + run.added.length);
      // Within one block, the lines were only indented anew.
      if (run.block !== source) moves.push({ from: source.path, to: run.block.path, removed, added: run.added });
      for (const line of run.added) taken.add(line);
      at += run.added.length - 1;
    }
  }
  return moves;
}

function isSameLine(old: HunkLine | undefined, now: HunkLine | undefined, taken: Set<HunkLine>): boolean {
  return now !== undefined && !taken.has(now) && old?.text.trim() === now.text.trim();
}

function isSubstantial(lines: HunkLine[]): boolean {
  const letters = () => lines.reduce((sum, { text }) => sum + text.replace(/\W/g, '').length, 0);
  return lines.length >= FEWEST_LINES && letters() >= FEWEST_LETTERS;
}

import type { Hunk, HunkLine } from '../../model/change.js';

/** A hunk is cut at about this many characters, so that any part of it fits in a block. */
const LONGEST_PIECE = 1500;

export const isChanged = ({ kind }: HunkLine) => kind !== ' ';

/** The runs of changed lines, without the blank ones. */
export function runsOf(hunk: Hunk): HunkLine[][] {
  const runs: HunkLine[][] = [[]];
  for (const line of hunk) {
    if (!isChanged(line)) runs.push([]);
    else if (line.text.trim()) runs.at(-1)?.push(line);
  }
  return runs.filter((run) => run.length > 0);
}

/** What is left of a hunk once the `folded` lines are taken out, with `context` lines around each change. */
export function piecesOf(hunk: Hunk, folded: Set<HunkLine>, context: number): Hunk[] {
  const hasFolded = hunk.some((line) => folded.has(line));
  const isWanted = (line: HunkLine) => isChanged(line) && !folded.has(line) && !(hasFolded && !line.text.trim());
  const pieces: Hunk[] = [[]];
  let size = 0;
  for (const [index, line] of hunk.entries()) {
    const isKept = !folded.has(line) && hunk.slice(Math.max(0, index - context), index + context + 1).some(isWanted);
    if (!isKept || (size + line.text.length > LONGEST_PIECE && isChanged(line))) {
      pieces.push([]);
      size = 0;
    }
    if (!isKept) continue;
    pieces.at(-1)?.push(line);
    size += line.text.length + 2;
  }
  return pieces.filter((piece) => piece.some(isWanted));
}

/** Where some lines start, as a `Place` gives it. */
export function startOf(lines: HunkLine[]): number {
  return lines.find(({ kind }) => kind !== '-')?.number ?? -(lines[0]?.number ?? 0);
}

export function reaches(piece: Hunk, line: number): boolean {
  return piece.some(({ kind, number }) => (kind === '-') === line < 0 && number >= Math.abs(line));
}

/** Whether each run of changed lines reads the same before and after, once `ignored` is taken out. */
export function differsOnlyIn(hunk: Hunk, ignored?: RegExp): boolean {
  const sideOf = (other: string) => {
    const text = hunk.flatMap(({ kind, text }) => (kind === other ? [] : text)).join('\n');
    return ignored ? text.replace(ignored, '') : text;
  };
  return sideOf('+') === sideOf('-');
}

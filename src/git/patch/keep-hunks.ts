import type { ChangedFile, Hunk, HunkLine } from '../../model/change.js';

const FILE_BUDGET = 8 * 2 ** 20;
const TOTAL_BUDGET = 48 * 2 ** 20;
const BYTES_PER_LINE_OBJECT = 100;

/** Keeps hunks on their files while memory allows. A file past the budget loses them all, so none is half examined. */
export function createHunkKeeper(totalBudget = TOTAL_BUDGET): (file: ChangedFile, hunk: Hunk) => void {
  let total = 0;
  let current: ChangedFile | undefined;
  let currentBytes = 0;
  return (file, hunk) => {
    if (file !== current) [current, currentBytes] = [file, 0];
    if (hunk.some(looksLikeMarker)) file.addsMarkers = true;
    if (!file.hunks) return;
    const bytes = charactersIn(hunk) + hunk.length * BYTES_PER_LINE_OBJECT;
    currentBytes += bytes;
    total += bytes;
    if (currentBytes <= FILE_BUDGET && total <= totalBudget) {
      file.hunks.push(hunk);
    } else {
      file.hunks = undefined;
      total -= currentBytes;
    }
  };
}

export function charactersIn(hunk: Hunk): number {
  return hunk.reduce((sum, line) => sum + line.text.length + 1, 0);
}

export function looksLikeMarker({ kind, text }: HunkLine): boolean {
  return kind === '+' && (text.startsWith('<<<<<<<') || text.startsWith('>>>>>>>'));
}

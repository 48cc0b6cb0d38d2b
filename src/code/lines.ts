import { lazy } from '../helpers/lazy.js';

/** Gives the one-based line of any offset in the text. */
export function lineFinder(text: string): (offset: number) => number {
  const starts = lazy(() => lineStarts(text));
  return (offset) => countUpTo(starts(), offset);
}

/** The offset at which each line begins. */
export function lineStarts(text: string): number[] {
  const starts = [0];
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) starts.push(at + 1);
  return starts;
}

/** An offset as the parser wants it, with both counts from zero. */
export function pointAt(text: string, offset: number, lineAt = lineFinder(text)): { row: number; column: number } {
  return { row: lineAt(offset) - 1, column: offset - text.slice(0, offset).lastIndexOf('\n') - 1 };
}

/** How many of the ascending numbers are at most `limit`. */
export function countUpTo(numbers: number[], limit: number): number {
  let [low, high] = [0, numbers.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((numbers[middle] ?? 0) <= limit) low = middle + 1;
    else high = middle;
  }
  return low;
}

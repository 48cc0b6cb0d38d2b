import { lazy } from '../helpers/lazy.js';

/** Gives the one-based line of any offset in the text. */
export function lineFinder(text: string): (offset: number) => number {
  const starts = lazy(() => {
    const found = [0];
    for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) found.push(at + 1);
    return found;
  });
  return (offset) => countUpTo(starts(), offset);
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

import { closest } from 'fastest-levenshtein';

/** The valid word that a mistyped one most resembles, whatever its letter case. */
export function nearest(word: string, valid: readonly string[]): string | undefined {
  const lower = valid.map((candidate) => candidate.toLowerCase());
  return valid[lower.indexOf(closest(word.slice(0, 100).toLowerCase(), lower))];
}

import { closest } from 'fastest-levenshtein';

/** The valid word that a mistyped or shortened one most resembles, whatever its letter case. */
export function nearest(word: string, valid: readonly string[]): string | undefined {
  const lower = valid.map((candidate) => candidate.toLowerCase());
  const typed = word.slice(0, 100).toLowerCase();
  const longer = typed.length > 2 ? lower.filter((candidate) => candidate.includes(typed)) : [];
  return valid[lower.indexOf(closest(typed, longer.length > 0 ? longer : lower))];
}

import { hasWord } from '../code/words.js';
import type { Analysis } from '../model/analysis.js';

/** `--dry-run`, `dry_run` and `dryRun` are one name. */
export function fold(text: string): string {
  return text.toLowerCase().replace(/[_-]/g, '');
}

/** Whether a line of the diff has the name. `marks` say which lines to look in: any of `+`, `-` and a space. */
export function isInLines(name: string, marks: string, { evidence }: Analysis): boolean {
  const holds = (text: string) => (name.length > 3 ? fold(text).includes(fold(name)) : hasWord(text, name));
  return evidence.files.some(({ hunks = [] }) =>
    hunks.some((hunk) => hunk.some(({ kind, text }) => marks.includes(kind) && holds(text))),
  );
}

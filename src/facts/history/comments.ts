import { languageInfoOf } from '../../code/languages/index.js';
import { lex } from '../../code/lexer.js';
import type { ChangedFile, Hunk } from '../../model/change.js';

const LONGEST_LINE = 2000;
/** These look like comments, and change what runs. */
const DIRECTIVE = /^(?:#!|\/\/go:)/;

/** By the hunks alone, for a saved patch and for languages that have no parser. */
export function changesOnlyComments({ path, hunks }: ChangedFile): boolean {
  if (!languageInfoOf(path)?.lexicon || !hunks?.length) return false;
  return hunks.every(
    (hunk) =>
      hunk.every(({ kind, text }) => text.length <= LONGEST_LINE && (kind === ' ' || !DIRECTIVE.test(text))) &&
      codeIn(path, hunk, '-') === codeIn(path, hunk, '+'),
  );
}

function codeIn(path: string, hunk: Hunk, side: '+' | '-'): string {
  const text = hunk.flatMap((line) => (line.kind === side || line.kind === ' ' ? line.text : [])).join('\n');
  // A hunk may start in the middle of a block comment. `* p = 1;` is code.
  const opening = hunk[0]?.kind === ' ' && /^\s*\*(?:\/|$| (?!.*[;{]\s*$))/.test(hunk[0].text) ? '/* ' : '';
  const lines = lex(path, opening + text)
    .without('comment')
    .split('\n');
  return lines.flatMap((line) => line.trimEnd() || []).join('\n');
}

import { languageInfoOf } from '../../code/languages/index.js';
import { lex } from '../../code/lexer.js';
import type { ChangedFile, Hunk } from '../../model/change.js';

const LONGEST_LINE = 2000;
/** These look like comments, and change what runs. */
const DIRECTIVE = /^(?:#!|\/\/go:)/;
const VERSION = /^["'`]v?\d+\.\d+[\w.+-]*["'`]$/;
const PROSE = /\p{L}{2}[,.:]? \p{L}/u;
/** Words with spaces between them that a program acts on. */
const NOT_PROSE =
  /\b(?:SELECT|FROM|WHERE|UPDATE|INSERT|ORDER BY|JOIN|AND|select .* from)\b|\\[dswb]| --?\w|^\/|[;{]\s*\n/;

/** By the hunks alone, for a saved patch and for languages that have no parser. */
export function changesOnlyComments(file: ChangedFile): boolean {
  return keepsCode(file, () => false);
}

/** The same, where sentences in strings and a version number may have changed too. */
export function changesOnlyText(file: ChangedFile): boolean {
  return keepsCode(file, (literal, lead) =>
    VERSION.test(literal) ? /version/i.test(lead) : PROSE.test(literal) && !NOT_PROSE.test(literal),
  );
}

/** `lead` is what stands before the literal on its line. */
type TextTest = (literal: string, lead: string) => boolean;

function keepsCode({ path, hunks }: ChangedFile, isText: TextTest): boolean {
  if (!languageInfoOf(path)?.lexicon || !hunks?.length) return false;
  return hunks.every(
    (hunk) =>
      hunk.every(({ kind, text }) => text.length <= LONGEST_LINE && (kind === ' ' || !DIRECTIVE.test(text))) &&
      codeIn(path, hunk, '-', isText) === codeIn(path, hunk, '+', isText),
  );
}

function codeIn(path: string, hunk: Hunk, side: '+' | '-', isText: TextTest): string {
  const text = hunk.flatMap((line) => (line.kind === side || line.kind === ' ' ? line.text : [])).join('\n');
  // A hunk may start in the middle of a block comment. `* p = 1;` is code.
  const opening = hunk[0]?.kind === ' ' && /^\s*\*(?:\/|$| (?!.*[;{]\s*$))/.test(hunk[0].text) ? '/* ' : '';
  const whole = opening + text;
  const spans = lex(path, whole).spans;
  let [code, done] = ['', 0];
  for (const { kind, start, end } of spans) {
    const literal = whole.slice(start, end);
    const lead = whole.slice(whole.lastIndexOf('\n', start) + 1, start);
    code += whole.slice(done, start) + (kind === 'comment' ? '' : isText(literal, lead) ? '""' : literal);
    done = end;
  }
  const lines = (code + whole.slice(done)).split('\n');
  return lines.flatMap((line) => line.trimEnd() || []).join('\n');
}

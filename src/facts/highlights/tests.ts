import { split } from 'change-case';
import type { ChangedFile, HunkLine } from '../../model/change.js';
import { type DetailedHighlight, highlightOf } from '../../model/highlights.js';
import type { NewTest } from '../../model/tests.js';
import { redactSecrets } from '../secrets/index.js';
import { isWhole } from './difference.js';
import { firstSentence } from './prose.js';

/** As in Go's `t.Run("case=…")`. */
const LABEL = /^\w+=/;
const [MARK, MOST_MARKS] = [/^\s*(?:@|#?\[)/, 4];
const SWITCHED_OFF = /^\s*(?:(?:@[\w.]*|#?\[)(?:xfail|skip|disabled|ignore)|(?:it|test)\.(?:skip|todo|fails)|xit)\b/i;

/** `test_rejects_empty_carts` and `TestRejectsEmptyCarts` both give "rejects empty carts". */
export function fromTests(tests: NewTest[], files: ChangedFile[]): DetailedHighlight[] {
  const hunks = new Map(files.map(({ path, hunks = [] }) => [path, hunks.flat()]));
  return tests.map(({ title, path, line }) => {
    const words = () =>
      split(title.replace(/^(?:[tT]est|it_)_*/, '')).map((word) =>
        /^.[^A-Z]*$/.test(word) ? word.toLowerCase() : word,
      );
    const subject =
      firstSentence(
        /^\w+$/.test(title) ? words().join(' ') : redactSecrets(title).replace(LABEL, '').replaceAll('\\\\', '\\'),
      ) || title;
    // One word, as in `json()`, names what is tested, which older tests may cover too.
    const isName = !subject.includes(' ');
    return highlightOf('test', 'added', subject, {
      path,
      line,
      minor:
        isName ||
        isSwitchedOff(title, line, hunks.get(path)) ||
        !isWhole(title) ||
        isOld(title, line, hunks.get(path)) ||
        !/^[^@[#].*\p{L}{3}.*(?<!=)$/u.test(subject),
    });
  });
}

/** A test that is skipped, or expected to fail, covers nothing. */
function isSwitchedOff(title: string, from: number, lines: HunkLine[] = []): boolean {
  const at = lines.findIndex(({ kind, number, text }) => kind === '+' && number >= from && text.includes(title));
  const head = lines.slice(Math.max(0, at - MOST_MARKS), at + 1);
  const marks = head.slice(head.findLastIndex(({ text }, index) => index < head.length - 1 && !MARK.test(text)) + 1);
  return marks.some(({ text }) => SWITCHED_OFF.test(text));
}

/** The test only got another title, perhaps as its subject was renamed, or one more case above its name. */
function isOld(title: string, from: number, lines: HunkLine[] = []): boolean {
  const at = lines.findIndex(({ kind, number, text }) => kind !== '-' && number >= from && text.includes(title));
  const [previous, own] = [lines[at - 1], lines[at]];
  const keepsBody = lines.slice(at + 1, at + 3).some(({ kind, text }) => kind === ' ' && /\w{4}/.test(text));
  if (own?.kind !== '+') return own !== undefined || /^\w+$/.test(title);
  const withoutNames = (text: string) => text.replace(/\w+/g, (word) => (/[a-z][A-Z_]/.test(word) ? '' : word));
  const frame = withoutNames(own.text);
  const isRenamed = ({ kind, text }: HunkLine) => kind === '-' && withoutNames(text) === frame;
  if (/['"`]/.test(own.text[own.text.indexOf(title) - 1] ?? '') && lines.some(isRenamed)) return true;
  return previous?.kind === '-' && keepsBody && /(?:[{:]|\bdo)\s*$/.test(own.text);
}

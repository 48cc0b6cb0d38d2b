import fc from 'fast-check';
import { expect, test } from 'vitest';
import { codeSpan, inertProse } from '../../src/report/markdown.js';

const PIECES = ['`', '``', '@ann', '#12', '<b>', '<!--', '[a](b)', '*', '_', '\\', '\n', ' ', 'a', '&lt;', '|', '# '];
const hostile = fc
  .array(fc.constantFrom(...PIECES, 'https://example.com', '\u202e'), { maxLength: 12 })
  .map((pieces) => pieces.join(''));
/** An escape, or a code span as CommonMark reads it: between two runs of backticks of one length. */
const LITERAL = /\\[!-/:-@[-`{-~]|&#96;|(?<!`)(`+)(?!`).*?(?<!`)\1(?!`)/g;

test('any text becomes one code span', () => {
  fc.assert(
    fc.property(hostile, (text) => codeSpan(text).replace(LITERAL, 'SPAN') === 'SPAN'),
    { numRuns: 500 },
  );
});

test('prose leaves no markup, mention or link outside a code span', () => {
  fc.assert(
    fc.property(hostile, (text) => {
      expect(inertProse(text).replace(LITERAL, '.')).not.toMatch(/[`<>[\]*|&\n\u202e]|(?<!\w)@\w|#\d|\bhttps:|^#+ /);
    }),
    { numRuns: 2000 },
  );
});

test('ordinary prose and its code spans stay as they are', () => {
  const text = 'now requires `currency`, in snake_case (4.1.0 → 5.0.0)';
  expect(inertProse(text)).toBe(text);
});

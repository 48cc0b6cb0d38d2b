import fc from 'fast-check';
import { expect, test } from 'vitest';
import { differencesOf } from '../../../src/facts/highlights/difference.js';
import { findMoves, findRepeatedEdits, narrow } from '../../../src/facts/highlights/index.js';

const RUNS = { seed: 1, numRuns: 200 };
const code = fc
  .array(fc.constantFrom('get', 'wait', '(', ')', ' ', '.', '5', ',', '=', '"', 'é'), { maxLength: 12 })
  .map((parts) => parts.join(''));
const squeeze = (text) => text.replace(/[\s…]/g, '');
const fileOf = (path, ...sides) => ({
  path,
  hunks: sides.map(([kind, texts]) => texts.map((text, index) => ({ kind, text, number: index + 1 }))),
});

test('what is quoted of an edit stands in its line, and differs from the other side', () => {
  fc.assert(
    fc.property(code, code, (old, now) => {
      const differences = differencesOf(old, now);
      if (squeeze(old) !== squeeze(now)) expect(differences).not.toEqual([]);
      for (const { before, after } of differences) expect(before).not.toBe(after);
      for (const [before, after] of [narrow(old, now, 2), ...differences.map((each) => [each.before, each.after])]) {
        expect(squeeze(old)).toContain(squeeze(before));
        expect(squeeze(now)).toContain(squeeze(after));
      }
    }),
    RUNS,
  );
});

test('lines that change places within a file are no repeated edit, and no move between files', () => {
  const texts = Array.from({ length: 5 }, (_, index) => `register(com.example.Parser${index}.class);`);
  const files = ['a', 'b', 'c'].map((path) =>
    fileOf(path, ['-', texts], ['+', texts], ['-', ['use(other);']], ['+', ['use(other);']]),
  );
  expect(findRepeatedEdits(files)).toEqual([]);
  expect(findMoves(files).map(({ from, to }) => from + to)).toEqual(['aa', 'bb', 'cc']);
});

import { expect, test } from 'vitest';
import { namesSlip } from '../../bench/mistakes/names-slip.mjs';

const pair = { codes: ['MISSING_REFERENCE', 'TESTS_NOT_CHANGED'], paths: ['app/main.py'], lines: [3], name: 'cli' };
const finding = { code: 'MISSING_REFERENCE', level: 'warning', message: 'no such file', path: 'app/main.py', line: 3 };

test.each([
  ['its line', {}, true],
  ['its line among the related places', { path: 'cli.py', related: [{ path: 'app/main.py', line: 3 }] }, true],
  ['its name, on another line', { line: 9, message: 'there is no ./cli.py' }, true],
  ['a longer name', { line: 9, message: 'there is no ./client.py' }, false],
  ['another line', { line: 9 }, false],
  ['its name in another file', { path: 'other.py', message: 'there is no ./cli.py' }, false],
  ['a note', { level: 'note' }, false],
  ['another rule', { code: 'DEBUG_LEFTOVER' }, false],
  ['untouched tests, even if listed', { code: 'TESTS_NOT_CHANGED' }, false],
])('a finding about %s', (_, change, named) => {
  expect(namesSlip({ ...finding, ...change }, pair)).toBe(named);
});

test('a slip that is a whole file needs only its path', () => {
  const stray = { code: 'STRAY_FILE', level: 'warning', message: '2 files look stray', paths: ['a.orig', 'b.orig'] };
  expect(namesSlip(stray, { codes: ['STRAY_FILE'], paths: ['b.orig'] })).toBe(true);
  expect(namesSlip(stray, { codes: ['STRAY_FILE'], paths: ['c.orig'] })).toBe(false);
});

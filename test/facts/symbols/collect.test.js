import { expect, test, vi } from 'vitest';
import { collect } from '../../../src/facts/symbols/collect.js';

const added = (path, hunks) => ({ path, status: 'added', hunks });

async function collectFrom(files) {
  const read = vi.fn(async () => 'export function a() {}\n');
  const skip = vi.fn();
  const { changes } = await collect({ files, concerned: files, skip, repository: { after: { read } } });
  return { read: read.mock.calls.flat(), skipped: skip.mock.calls, found: changes.map(({ path }) => path) };
}

test('reads nothing of a change with more than 1,000 files', async () => {
  const files = Array.from({ length: 1001 }, (_, index) => added(`${index}.ts`, []));
  expect(await collectFrom(files)).toEqual({ read: [], skipped: [['more than 1,000 files changed']], found: [] });
});

test('does not read a file whose diff was too large to keep, and reads the others', async () => {
  expect(await collectFrom([added('huge.js', undefined), added('small.ts', [])])).toEqual({
    read: ['small.ts'],
    skipped: [['its change is too large to parse', 'huge.js']],
    found: ['small.ts'],
  });
});

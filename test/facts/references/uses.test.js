import { expect, test } from 'vitest';
import { findUses } from '../../../src/facts/references/uses.js';

function treeOf(files) {
  return {
    read: async (path) => files[path],
    list: async () => Object.keys(files),
    search: async (words) => Object.keys(files).filter((path) => words.some((word) => files[path].includes(word))),
  };
}

test('finds the imports and uses of an export', async () => {
  const tree = treeOf({
    'a.ts': 'export function one() {}\none();',
    'b.ts': "import { one as two } from './a';\n\ntwo();",
    'c.ts': 'function one() {}\none();',
  });
  expect(await findUses(tree, { path: 'a.ts', name: 'one' }, expect.unreachable)).toEqual([
    { path: 'a.ts', line: 2, isImport: false },
    { path: 'b.ts', line: 1, isImport: true },
    { path: 'b.ts', line: 3, isImport: false },
  ]);
});

test('does not guess for a language whose imports it cannot follow', async () => {
  expect(
    await findUses(treeOf({ 'a.rb': 'def one; end' }), { path: 'a.rb', name: 'one' }, expect.unreachable),
  ).toBeUndefined();
});

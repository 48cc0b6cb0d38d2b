import { expect, test } from 'vitest';
import { createRepository, factsOf, findingsOf } from '../support/repository.js';

const CALLER = "import { format } from './price';\n\nformat(1);\n";
const PRICE = 'export function format(amount: number) {\n  return amount.toFixed(2);\n}\n';
const BEFORE = { 'src/price.ts': PRICE, 'src/cart.ts': CALLER, 'src/receipt.ts': CALLER };
const findings = (after, before = BEFORE) => findingsOf('STALE_REFERENCE', before, after);

test('lists the callers that were not updated', async () => {
  const after = {
    'src/price.ts': PRICE.replace('number', 'number, currency: string'),
    'src/cart.ts': CALLER.replace('1', "1, 'EUR'"),
  };
  expect(await findings(after)).toMatchObject([
    {
      level: 'warning',
      path: 'src/price.ts',
      line: 1,
      message: '`format` now requires `currency`; 1 use was not updated',
      related: [{ path: 'src/receipt.ts', line: 3 }],
    },
  ]);
});

test.each([
  [{ 'src/price.ts': PRICE.replace('format', 'show') }, '`format` was renamed to `show`; 2 uses were not updated'],
  [{ 'src/price.ts': 'export {};\n' }, '`format` was removed; 2 uses were not updated'],
  [{ 'src/price.ts': PRICE.replace('export ', '') }, '`format` is no longer exported; 2 uses were not updated'],
  [{ 'src/price.ts': 'export {};\n', 'src/b.ts': PRICE }, '`format` was moved to src/b.ts; 2 uses were not updated'],
  [{ 'src/price.ts': null }, 'This file was deleted; 2 uses were not updated'],
  [{ 'src/price.ts': null, 'src/b.ts': PRICE }, 'src/price.ts was moved to src/b.ts; 2 uses were not updated'],
])('gives one finding that says what happened: %#', async (after, message) => {
  expect((await findings(after)).map((each) => each.message)).toEqual([message]);
});

test('counts the users of a barrel against the definition that went', async () => {
  const before = { 'src/a.ts': PRICE, 'src/price.ts': "export { format } from './a';", 'src/cart.ts': CALLER };
  const after = { 'src/a.ts': PRICE.replace('format', 'show'), 'src/price.ts': "export { show } from './a';" };
  expect(await findings(after, before)).toMatchObject([{ path: 'src/a.ts', related: [{ path: 'src/cart.ts' }] }]);
});

test('is silent once every user was updated', async () => {
  const caller = CALLER.replaceAll('format', 'show');
  const after = { 'src/price.ts': PRICE.replace('format', 'show'), 'src/cart.ts': caller, 'src/receipt.ts': caller };
  expect(await findings(after)).toEqual([]);
});

test('judges what is staged, not the work tree', async () => {
  const repository = createRepository(BEFORE);
  repository.stage({ 'src/price.ts': 'export {};\n' });
  repository.write({ 'src/cart.ts': '', 'src/receipt.ts': '' });
  const codes = async (kind) => (await repository.facts({ kind })).warnings.map(({ code }) => code);
  expect(await codes('staged')).toContain('STALE_REFERENCE');
  expect(await codes('worktree')).not.toContain('STALE_REFERENCE');
});

test('says what it could not parse, and still reports the rest', async () => {
  const { skipped, warnings } = await factsOf(
    { ...BEFORE, 'src/cart.ts': `${CALLER}function broken( {\n` },
    { 'src/price.ts': 'export {};\n', 'src/half.ts': 'export function half( {\n' },
  );
  expect(skipped.map(({ check, path }) => `${check} ${path}`).sort()).toEqual([
    'references src/cart.ts',
    'symbols src/half.ts',
  ]);
  expect(warnings.find(({ code }) => code === 'STALE_REFERENCE').related).toEqual([
    { path: 'src/receipt.ts', line: 1 },
  ]);
});

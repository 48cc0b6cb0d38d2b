import { expect, test } from 'vitest';
import { factsInMemory } from '../support/memory.js';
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

test.each([
  ['pip install -r deps.txt > log.txt', 1],
  ['touch log.txt && pip install -r deps.txt', 1],
  ['mv a b; pip install -r deps.txt', 1],
  ['cp deps.txt /a\ncp deps.txt /b', 1],
  ['pip freeze > deps.txt && pip install -r deps.txt', 0],
  ['cat <<END > deps.txt\nEND\npip install -r deps.txt', 0],
  ['cp ../deps.txt . && pip install -r deps.txt', 0],
  ['touch deps.txt\ncp deps.txt /a', 0],
])('asks of each command whether it makes a deleted file: %s', async (script, count) => {
  expect(await findings({ 'deps.txt': null }, { 'deps.txt': 'x', 'ci.sh': `${script}\n` })).toHaveLength(count);
});

test.each([
  ['theme: { name: material, custom_dir: theme }', 0],
  ['extra:\n  custom_dir: theme', 1],
])('reads the folders that MkDocs serves as YAML: %s', async (setting, count) => {
  const before = { 'docs/b.js': 'b', 'mkdocs.yml': `${setting}\nextra_javascript:\n  - b.js\n` };
  expect(await findings({ 'docs/b.js': null, 'theme/b.js': 'b' }, before)).toHaveLength(count);
});

test.each([
  ['', 1],
  ['plugins: [i18n]\n', 0],
])('a page that moved into a folder is missed by the navigation of MkDocs: %s', async (plugins, count) => {
  const before = { 'docs/log.md': '# Log\n', 'mkdocs.yml': `${plugins}nav:\n  - Log: 'log.md'\n` };
  expect(await findings({ 'docs/log.md': null, 'docs/en/log.md': '# Log\n' }, before)).toHaveLength(count);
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

test.each([{ ignore: ['old/'] }, { kinds: { generated: ['old/'] } }])('leaves out users under %j', async (config) => {
  const before = {
    '.change-facts.json': JSON.stringify(config),
    'old/price.ts': "import { format } from '../src/price';\nrow.legacy_code;\n",
    'src/price.ts': PRICE,
  };
  const after = { 'src/price.ts': 'export {};\n', 'migrations/2.sql': 'ALTER TABLE users DROP legacy_code;' };
  expect(await findings(after, before)).toEqual([]);
});

test("tells of a model's field and its dropped column once", async () => {
  const model = (field) => `from sqlmodel import SQLModel\nclass User(SQLModel, table=True):\n    id: int\n${field}`;
  const { warnings } = await factsInMemory(
    {
      'models.py': model('    email: str\n'),
      'a.py': 'from models import User\ndef f(user: User, u: User):\n    user.email\n    u.email\n',
    },
    { 'models.py': model(''), 'migrations/2.sql': 'ALTER TABLE users DROP email;' },
  );
  expect(warnings.filter(({ code }) => code === 'STALE_REFERENCE').map(({ message }) => message)).toEqual([
    'Column `users.email` was dropped; 2 uses were not updated',
  ]);
});

test('stops a costly search once it has enough uses, and says so', async () => {
  const user = `from core import Store\n${'def f(store: Store):\n    store.load()\n'.repeat(40)}TEXT = '''${`${'-'.repeat(300)}\n`.repeat(1000)}'''\n`;
  const users = Object.fromEntries([1, 2, 3, 4].map((number) => [`user${number}.py`, user]));
  const { warnings, skipped } = await factsInMemory(
    { ...users, 'core.py': 'class Store:\n    def load(self):\n        pass\n' },
    { 'core.py': 'class Store:\n    pass\n' },
  );
  expect(warnings[0].message).toBe('`Store.load` was removed; at least 80 uses were not updated');
  expect(skipped).toMatchObject([{ check: 'references', reason: expect.stringContaining('stopped early') }]);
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

test('long places get a line each', () => {
  const users = [...'abc'].map((name) => `${'deep/'.repeat(15)}${name}.js`);
  const source = `import '${'../'.repeat(15)}gone.js';\n`;
  const repository = createRepository({
    'gone.js': '1;\n',
    ...Object.fromEntries(users.map((path) => [path, source])),
  });
  repository.stage({ 'gone.js': null });
  const { stdout, stderr } = repository.cli(['--staged']);
  const lines = (stdout + stderr).split('\n').map((line) => line.trim());
  expect(lines).toEqual(expect.arrayContaining(users.map((path) => `${path}:1`)));
});

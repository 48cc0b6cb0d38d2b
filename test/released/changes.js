// Changes that raise every rule of the release, in each form of its identity. Edit them only together with `record.mjs`.
import { execFileSync } from 'node:child_process';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { githubToken } from '../support/tokens.js';
import { API } from './specs.js';

const lines = (...texts) => `${texts.join('\n')}\n`;
const json = (value) => `${JSON.stringify(value, null, 2)}\n`;
const numbered = (count, make) => Object.fromEntries(Array.from({ length: count }, (_, index) => make(index + 1)));

function npm(folder, wanted, locked) {
  const entry = ([name, { version, ...rest }]) => [
    `node_modules/${name}`,
    {
      version,
      resolved: `https://registry.npmjs.org/${name}/-/${name}-${version}.tgz`,
      integrity: 'sha512-aaaa',
      ...rest,
    },
  ];
  const direct = Object.fromEntries(Object.entries(locked).map(([name, { version }]) => [name, `^${version}`]));
  const packages = { '': { dependencies: direct }, ...Object.fromEntries(Object.entries(locked).map(entry)) };
  return {
    [`${folder}/package.json`]: json({ name: folder, dependencies: { ...direct, ...wanted } }),
    [`${folder}/package-lock.json`]: json({ name: folder, lockfileVersion: 3, packages }),
  };
}

const ONE = { version: '1.0.0' };

const CODE = [
  {
    'README.md': lines('See [the guide](docs/guide.md) and [the notes](docs/notes.md).'),
    'docs/guide.md': lines('# Guide', 'How to start.'),
    'docs/notes.md': lines('# Notes', 'What else there is to know.'),
    'src/price.ts': lines(
      'export function gone(): void {}',
      'export function oldName(a: number) {\n  const doubled = a * 2;\n  return doubled + 1;\n}',
      'export function travels(a: string) {\n  const trimmed = a.trim();\n  return trimmed.length;\n}',
      'export const hidden = 1;',
      'export function format(amount: number) {\n  return String(amount);\n}',
      'export function round(amount: number, digits: number) {\n  return amount;\n}',
      'export function connect({ host, port }: { host: string; port: number }) {\n  return host;\n}',
      'export interface User {\n  name: string;\n  age: number;\n}',
      'export class Cart {\n  total() {\n    return 0;\n  }\n}',
    ),
    'src/other.ts': lines('export const other = 1;'),
    'src/app.ts': lines(
      "import { Cart, connect, format, gone, hidden, oldName, round, travels, type User } from './price';",
      "gone();\noldName(hidden);\ntravels('a');\nformat(1);\nround(1, 2);\nconnect({ host: 'a', port: 1 });",
      "const user: User = { name: 'a', age: 1 };\nnew Cart().total();",
    ),
    'shop/tax.py': lines('def rate(a, b):\n    return a', 'def levy(a, **rest):\n    return a'),
    'shop/main.py': lines('from shop.tax import levy, rate', 'rate(1, 2)', 'levy(1, zone=2)'),
    'go.mod': lines('module example.com/shop'),
    'store/load.go': lines('package store', 'func Load() int { return 1 }'),
    'store/use.go': lines('package store', 'func use() int {\n\tn := Load()\n\treturn n\n}'),
  },
  {
    'docs/guide.md': null,
    'docs/notes.md': null,
    'docs/more.md': lines('# Notes', 'What else there is to know.'),
    'src/price.ts': lines(
      'export function newName(a: number) {\n  const doubled = a * 2;\n  return doubled + 1;\n}',
      'const hidden = 1;',
      'export function format(amount: number, currency: string) {\n  return String(amount);\n}',
      'export function round(amount: number) {\n  return amount;\n}',
      'export function connect({ host, user }: { host: string; user: string }) {\n  return host;\n}',
      'export interface User {\n  name: string;\n  born: number;\n}',
      'export class Cart {}',
    ),
    'src/other.ts': lines(
      'export const other = 1;',
      'export function travels(a: string) {\n  const trimmed = a.trim();\n  return trimmed.length;\n}',
    ),
    'shop/tax.py': lines('def rate(a, *, b=1):\n    return a', 'def levy(a):\n    return a'),
    'store/load.go': lines('package store', 'func Load() (int, error) { return 1, nil }'),
  },
];

const ADDS = (names) => names.map((name) => `it('${name}', () => {\n  expect(add(1)).toBe('${name}');\n});`);
const testFile = (...tests) => lines("import { add } from '../src/add.js';", ...tests);

const FILES = [
  {
    '.change-facts.json': json({
      team: [
        { paths: ['src/*.js'], pattern: 'eval\\(', message: 'No eval' },
        { paths: ['src/add.js'], requires: ['CHANGELOG.md'], message: 'Say it in the changelog' },
      ],
    }),
    '.env.example': lines('PORT=80'),
    'deploy/.env.production': lines('MODE=a'),
    'notes.txt': lines('one'),
    'src/add.js': lines('export const add = (a) => a;'),
    'test/focused.test.js': testFile(...ADDS(['a', 'b'])),
    'test/skipped.test.js': testFile(...ADDS(['c', 'd'])),
    'test/fewer.test.js': testFile(...ADDS(['e', 'f', 'g'])),
    'test/weaker.test.js': testFile("it('h', () => {\n  expect(add(1)).toBe(1);\n  expect(add(2)).toBe(2);\n});"),
    ...npm('web', {}, { major: ONE, script: ONE, origin: ONE, hash: ONE }),
    ...npm('cli', {}, { left: ONE, right: ONE }),
  },
  {
    '.env': lines('MODE=production'),
    'deploy/.env.production': lines('MODE=b'),
    'video.bin': Buffer.alloc(6 * 2 ** 20),
    'notes.txt': lines(`${'<'.repeat(7)} HEAD`, 'one', '='.repeat(7), 'two', `${'>'.repeat(7)} topic`),
    'src/add.js': lines(
      'export const add = (a) => eval(a);',
      'export const at = [process.env.HOST_A, process.env.HOST_B];',
    ),
    'src/keys.js': lines(`use('${githubToken()}');`, `const clientSecret = '${githubToken('two').slice(4)}';`),
    'test/focused.test.js': testFile(...ADDS(['a', 'b'])).replace('it(', 'it.only('),
    'test/skipped.test.js': testFile(...ADDS(['c', 'd'])).replace('it(', 'it.skip('),
    'test/fewer.test.js': testFile(...ADDS(['e'])),
    'test/weaker.test.js': testFile("it('h', () => {\n  expect(add(1)).toBe(1);\n});"),
    ...npm(
      'web',
      {},
      {
        major: { version: '2.0.0' },
        script: { version: '1.1.0', hasInstallScript: true },
        origin: { ...ONE, resolved: 'https://npm.example.com/origin/-/origin-1.0.0.tgz' },
        hash: { ...ONE, integrity: 'sha512-bbbb' },
      },
    ),
    'cli/package.json': json({ name: 'cli', dependencies: { left: '^1.5.0', fresh: '^1.0.0' } }),
  },
];

const RISKS = [
  'DROP SCHEMA old CASCADE;',
  'DROP TABLE carts, baskets;',
  'ALTER TABLE users DROP COLUMN fax_number, DROP COLUMN pager, ALTER COLUMN age TYPE bigint;',
  'TRUNCATE logs;',
  'DELETE FROM sessions;',
  'UPDATE users SET age = 1;',
  'ALTER TABLE invoices RENAME TO bills;',
  'ALTER TABLE users RENAME COLUMN nick_name TO handle;',
  'ALTER TABLE users ADD COLUMN a int NOT NULL, ADD COLUMN b int NOT NULL;',
  'ALTER TABLE users ALTER COLUMN email SET NOT NULL;',
  'ALTER TABLE users ADD COLUMN c int;\nUPDATE users SET c = 1;',
  'CREATE INDEX one ON users (age);\nCREATE INDEX two ON users (email);',
  'ALTER TABLE users ADD UNIQUE (email), ADD PRIMARY KEY (id), ADD EXCLUDE (age WITH =);',
  'ALTER TABLE users ADD CHECK (age > 0), ADD FOREIGN KEY (team) REFERENCES teams;',
];

const MIGRATIONS = [
  {
    'postgres/migrations/00_start.sql': lines('CREATE TABLE users (id int, age int, email text);'),
    'postgres/src/queries.js': lines(
      "db.query('SELECT fax_number, nick_name FROM users');",
      "db.query('SELECT id FROM carts');",
      "db.query('SELECT id FROM invoices');",
    ),
    ...numbered(4, (n) => [`few/migrations/0${n}_t.sql`, lines(`CREATE TABLE t${n} (id int, name${n} text);`)]),
  },
  {
    ...numbered(RISKS.length, (n) => [`postgres/migrations/${10 + n}_risk.sql`, lines(RISKS[n - 1])]),
    'all/postgres/migrations/01_all.sql': lines(...RISKS).replace(/fax_number|nick_name|carts|invoices/g, 'x$&'),
    'rails/db/migrate/20240101000000_a.rb': lines(
      'class A < ActiveRecord::Migration[7.1]\n  def change',
      '    remove_column :posts, :body\n    change_column :posts, :views, :bigint\n  end\nend',
    ),
    'django/shop/migrations/0002_a.py': lines(
      'from django.db import migrations\nclass Migration(migrations.Migration):\n    operations = [',
      "        migrations.RemoveField('item', 'colour'),\n        migrations.RenameField('item', 'size', 'width'),",
      "        migrations.RenameModel('Box', 'Crate'),\n        migrations.DeleteModel('Shelf'),\n    ]",
    ),
    'few/migrations/01_t.sql': lines('CREATE TABLE t1 (id bigint, name1 text);'),
    'few/migrations/02_t.sql': null,
    'few/migrations/03_t.sql': null,
    'few/migrations/05_t.sql': lines('CREATE TABLE t3 (id int, name3 text);'),
  },
];

const MANY_EDITS = ['int', 'bigint'].map((type) =>
  numbered(4, (n) => [`migrations/0${n}_t.sql`, lines(`CREATE TABLE t${n} (id ${type});`)]),
);

const revision = (n) => lines(`export const revision = ${n};`);
const HISTORY = [
  ...Array.from({ length: 10 }, (_, n) => ({
    'api/schema.graphql': lines(`type T${n} { id: ID }`),
    'src/generated/client.ts': revision(n),
  })),
  { 'api/schema.graphql': lines('type Other { id: ID }') },
];

/** Each is a list of commits, of which the last is only staged. */
export const CHANGES = { CODE, FILES, MIGRATIONS, MANY_EDITS, HISTORY, API };

export const SMALL_CHANGE = [
  {
    'README.md': lines('Prices'),
    'src/price.ts': lines('export function price(amount: number) {\n  return amount;\n}'),
  },
  { 'src/price.ts': lines('export function price(amount: number, tax: number) {\n  return amount * tax;\n}') },
];

export function stageIn(root, commits) {
  const git = (...args) =>
    execFileSync('git', ['-c', 'user.name=T', '-c', 'user.email=t@example.com', ...args], { cwd: root });
  git('init', '--quiet', '--initial-branch=main');
  for (const files of commits) {
    for (const [name, content] of Object.entries(files)) {
      mkdirSync(dirname(join(root, name)), { recursive: true });
      if (content === null) rmSync(join(root, name));
      else writeFileSync(join(root, name), content);
    }
    git('add', '--all', '--force');
    if (files !== commits.at(-1)) git('commit', '--quiet', '--message', 'Change');
  }
  return root;
}

/** Every path to a value, with its type, as in `facts.files[].path: string`. */
export function keysOf(value, path = '') {
  if (Array.isArray(value)) return value.flatMap((item) => keysOf(item, `${path}[]`));
  if (value === null) return [];
  if (typeof value !== 'object') return [`${path.slice(1)}: ${typeof value}`];
  return Object.entries(value).flatMap(([key, child]) => keysOf(child, `${path}.${key}`));
}

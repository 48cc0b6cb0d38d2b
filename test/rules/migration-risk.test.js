import { describe, expect, test } from 'vitest';
import { factsInMemory } from '../support/memory.js';
import { createRepository, factsOf, findingsOf } from '../support/repository.js';

const START = { 'migrations/001_init.sql': 'CREATE TABLE users (id int, name varchar(40), age int);\n' };
const NEXT = 'migrations/002_next.sql';
const risksOf = (before, after) => findingsOf('MIGRATION_RISK', before, after);
const messagesOf = async (before, after) => (await risksOf(before, after)).map(({ message }) => message);

test('each risky statement has its line, consequence and safe way', async () => {
  const sql =
    '\uFEFF-- é\r\nALTER TABLE users DROP age;\r\nCREATE INDEX a ON users (id);\r\nCREATE INDEX b ON users (name);';
  const { warnings, migrations } = await factsOf(START, { [NEXT]: sql });
  const risks = warnings.filter(({ code }) => code === 'MIGRATION_RISK');
  expect(risks).toMatchObject([
    { path: NEXT, line: 2, message: 'Drops column users.age', help: expect.stringContaining('later release') },
    { line: 3, help: expect.stringContaining('CONCURRENTLY') },
    { line: 4 },
  ]);
  expect(new Set(risks.map(({ id }) => id)).size).toBe(3);
  expect(migrations.map(({ breaking }) => breaking)).toEqual([true, false, false]);
});

describe('the wait for an index', () => {
  const INDEX = 'CREATE INDEX ON users (age);';
  const DROP = 'Drops column users.name';

  test.each([
    ['is usual after three', [INDEX, INDEX, INDEX], [DROP]],
    ['is not after two', [INDEX, INDEX, 'CREATE TABLE a (b int); CREATE INDEX ON a (b);'], [expect.any(String), DROP]],
    [
      'is not where one took care',
      [INDEX, INDEX, INDEX, 'CREATE INDEX CONCURRENTLY ON users (id);'],
      [expect.any(String), DROP],
    ],
  ])('%s', async (_, earlier, messages) => {
    const before = Object.fromEntries(earlier.map((sql, index) => [`migrations/01${index}_a.sql`, sql]));
    const after = { 'migrations/020_b.sql': `${INDEX}\nALTER TABLE users DROP name;` };
    const { warnings } = await factsInMemory({ ...START, ...before }, after);
    expect(warnings.filter(({ code }) => code === 'MIGRATION_RISK').map(({ message }) => message)).toEqual(messages);
  });
});

test('the built command carries the parser of Postgres', () => {
  const repository = createRepository(START);
  repository.stage({ [NEXT]: 'DROP TABLE users;\nDROP TABEL b;' });
  const { stdout, stderr } = repository.cli(['--json']);
  expect(stderr).toBe('');
  const { warnings, skipped } = JSON.parse(stdout).facts;
  expect(warnings[0].message).toBe('Drops table users');
  expect(skipped).toEqual([{ check: 'migrations', path: NEXT, reason: 'line 2: syntax error at or near "TABEL"' }]);
});

test('many risks are summarised, and all that is lost is still named', async () => {
  const sql = [...'abcdef'].map((name) => `ALTER TABLE users DROP ${name}; CREATE INDEX ON ${name} (id);`).join('\n');
  expect(await messagesOf(START, { [NEXT]: sql })).toEqual(
    expect.arrayContaining([
      'Drops columns users.a, users.b, users.c, users.d, users.e, users.f',
      'Builds a blocking index on a, b, c, d, e, f',
    ]),
  );
});

test.each([
  [
    'a table of the same change',
    { [NEXT]: 'CREATE TABLE a (b int);', 'migrations/003.sql': 'CREATE INDEX ON a (b); ALTER TABLE a DROP b;' },
  ],
  ['a column of the same change', { [NEXT]: 'ALTER TABLE users ADD b int; ALTER TABLE users RENAME b TO c;' }],
  ['a table that is dropped before its first creation', { [NEXT]: 'DROP TABLE IF EXISTS a; CREATE TABLE a (b int);' }],
  ['down files', { 'migrations/2.down.sql': 'DROP TABLE users;', 'migrations/U2__a.sql': 'DROP TABLE users;' }],
  ['a longer limit', { [NEXT]: 'ALTER TABLE users ALTER name TYPE varchar(80);' }],
  ['a restated type', { [NEXT]: 'ALTER TABLE users MODIFY age INT(11) DEFAULT 0;' }],
])('is silent on %s', async (_, after) => {
  expect(await risksOf(START, after)).toEqual([]);
});

test('a table that is dropped and created again loses its rows', async () => {
  const after = { [NEXT]: 'DROP TABLE IF EXISTS users; CREATE TABLE users (id int); CREATE INDEX ON users (id);' };
  expect(await messagesOf(START, after)).toEqual(['Drops table users']);
});

test('only the statements that an edit brought are judged', async () => {
  const before = { ...START, [NEXT]: 'DROP TABLE a;' };
  expect(await messagesOf(before, { [NEXT]: 'drop table a;\nDROP TABLE b;' })).toEqual(['Drops table b']);
});

test('a statement that an edit only reworded is not judged again', async () => {
  const path = 'db/migrate/001_a.rb';
  const before = { [path]: 'def change\n  remove_column :users, :age\nend\n' };
  const after = { [path]: 'def change\n  change_table(:users) { |t| t.remove :age }\nend\n' };
  expect(await risksOf(before, after)).toEqual([]);
});

test("Django's AlterField is judged against the earlier definition", async () => {
  const migration = (...operations) => `class Migration:\n  operations = [${operations}]\n`;
  const before = {
    'shop/migrations/0001_a.py': migration('CreateModel("Order", [("b", TextField()), ("c", TextField())])'),
  };
  const after = {
    'shop/migrations/0002_b.py': migration(
      'AlterField("order", "b", IntegerField())',
      'AlterField("order", "c", TextField(blank=True))',
    ),
  };
  expect(await messagesOf(before, after)).toEqual(['Changes the type of shop_order.b to integer']);
});

describe('a SQLite rebuild', () => {
  const rebuild = (columns, copied) => `PRAGMA foreign_keys=OFF;
    CREATE TABLE "new_users" (${columns});
    INSERT INTO "new_users" (${copied}) SELECT ${copied} FROM "users";
    DROP TABLE "users";
    ALTER TABLE "new_users" RENAME TO "users";`;

  test('loses only the columns that it does not copy', async () => {
    expect(await messagesOf(START, { [NEXT]: rebuild('id int, name varchar(40)', 'id, name') })).toEqual([
      'Drops column users.age',
    ]);
  });

  test('is silent when it copies them all', async () => {
    const sql = rebuild('id int, name varchar(40), age int, b int NOT NULL DEFAULT 0', 'id, name, age');
    expect(await risksOf(START, { [NEXT]: sql })).toEqual([]);
  });

  test('of an unknown table is listed as unchecked', async () => {
    const { skipped } = await factsOf({ 'a.txt': '' }, { [NEXT]: rebuild('id int', 'id') });
    expect(skipped).toMatchObject([{ path: NEXT, reason: expect.stringContaining('line 4') }]);
  });
});

test.each([
  [{ 'migrations/migration_lock.toml': 'provider = "mysql"' }, 0],
  [{ 'drizzle.config.ts': "export default { dialect: 'sqlite' }" }, 0],
  [{ 'config/database.yml': '# postgresql\nadapter: mysql2' }, 0],
  [{ 'go.mod': 'require github.com/mattn/go-sqlite3 v1.0.0' }, 0],
  [{ 'migrations/001.sql': 'CREATE TABLE users (id int) ENGINE=InnoDB;' }, 0],
  [
    {
      'other/service/go.mod': 'require github.com/go-sql-driver/mysql v1.0.0',
      'package.json': '{"dependencies":{"pg":"8"}}',
    },
    1,
  ],
])('lock advice follows the database of %j', async (before, count) => {
  expect(await risksOf(before, { [NEXT]: 'CREATE INDEX a ON users (id);' })).toHaveLength(count);
});

test("a database in a file's name decides who gets lock advice", async () => {
  const sql = 'CREATE INDEX a ON users (id);';
  const warnedOf = async (...tags) => {
    const files = Object.fromEntries(tags.map((tag) => [`migrations/002_index${tag}.up.sql`, sql]));
    return (await risksOf(START, files)).map(({ path }) => path);
  };
  expect(await warnedOf('', '.mysql', '.sqlite3', '.postgres')).toEqual(['migrations/002_index.postgres.up.sql']);
  expect(await warnedOf('', '.mysql')).toEqual(['migrations/002_index.up.sql']);
  expect(await warnedOf('_moved_from_mysql')).toHaveLength(1);
});

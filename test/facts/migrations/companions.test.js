import { describe, expect, test } from 'vitest';
import { factsInMemory } from '../../support/memory.js';
import { findingsOf } from '../../support/repository.js';

const CODE = 'COMPANION_NOT_CHANGED';
const messagesOf = async (before, after) =>
  (await factsInMemory(before, after)).warnings.filter(({ code }) => code === CODE).map(({ message }) => message);
const editing = (files, path, ...pairs) => ({
  [path]: pairs.reduce((text, [from, to]) => text.replace(from, to), files[path]),
});

describe('a Prisma model', () => {
  const SCHEMA = 'prisma/schema.prisma';
  const START = {
    [SCHEMA]: `datasource db {\n  provider = "postgresql"\n}\nmodel User {\n  id String @id @default(cuid())\n  name String?\n  role Role\n  posts Post[]\n}
model Post {\n  id Int @id\n  userId String\n  user User @relation(fields: [userId], references: [id])\n}\nenum Role {\n  ADMIN\n}\n`,
    'prisma/migrations/migration_lock.toml': 'provider = "postgresql"\n',
    'prisma/migrations/1_init/migration.sql': `CREATE TYPE "Role" AS ENUM ('ADMIN', 'EARLY');
      CREATE TABLE "User" (id TEXT NOT NULL, name TEXT, role "Role" NOT NULL, early TEXT);
      CREATE TABLE "Post" (id INT NOT NULL, "userId" TEXT NOT NULL);\n`,
  };
  const NAME = '  name String?';

  test('with a new field is reported at its line, also with a BOM and CRLF', async () => {
    const saved = `\uFEFF${editing(START, SCHEMA, [NAME, `${NAME}\n  age Int`])[SCHEMA].replaceAll('\n', '\r\n')}`;
    expect(await findingsOf(CODE, START, { [SCHEMA]: saved })).toMatchObject([
      {
        path: SCHEMA,
        line: 7,
        message: '`User.age` was added, but prisma/migrations has no migration for it',
        help: expect.stringContaining('prisma migrate dev'),
      },
    ]);
  });

  test.each([
    [NAME, '', '`User.name` was removed'],
    [NAME, '  name String', '`User.name` was changed'],
    [NAME, '  name Int?', '`User.name` was changed'],
    [NAME, `${NAME} @default("a // b")`, '`User.name` was changed'],
    [NAME, `${NAME} @unique`, '`@unique of User.name` was added'],
    [NAME, `${NAME}\n  @@index([name])`, '`@@index([name]) of User` was added'],
    ['[id])', '[id], onDelete: Cascade)', '`Post.user` was changed'],
    ['ADMIN', 'ADMIN\n  GUEST', '`Role.GUEST` was added'],
    ['enum', 'model Tag {\n  id Int @id\n}\nenum', '`Tag` was added'],
  ])('%j to %j needs a migration', async (from, to, start) => {
    expect(await messagesOf(START, editing(START, SCHEMA, [from, to]))).toEqual([
      `${start}, but prisma/migrations has no migration for it`,
    ]);
  });

  test.each([
    [NAME, '  /// Shown\n  name   String? // age Int'],
    [NAME, '  title String? @map("name")'],
    [NAME, `${NAME} @db.Text @ignore`],
    [NAME, `${NAME}\n  early String?`],
    ['ADMIN', 'ADMIN\n  EARLY'],
    ['cuid()', 'uuid()'],
    ['posts Post[]', 'articles Post[]'],
    ['[id])', '[id], onDelete: Restrict)'],
    [/Post\b([\s\S]*)model Post \{/, 'Article$1model Article {\n  @@map("Post")'],
    ['datasource', 'generator client {\n  provider = "x"\n}\ndatasource'],
  ])('%s to %j needs none', async (from, to) => {
    expect(await messagesOf(START, editing(START, SCHEMA, [from, to]))).toEqual([]);
  });

  test('is silent with its migration, without any migrations, and when it moves to another file', async () => {
    const edit = editing(START, SCHEMA, [NAME, `${NAME}\n  age Int`]);
    expect(await messagesOf(START, { ...edit, 'prisma/migrations/2_age/migration.sql': 'SELECT 1;' })).toEqual([]);
    expect(await messagesOf({ [SCHEMA]: START[SCHEMA] }, edit)).toEqual([]);
    const [top, rest] = START[SCHEMA].split(/(?=model Post)/);
    expect(await messagesOf(START, { [SCHEMA]: top, 'prisma/models/post.prisma': rest })).toEqual([]);
  });
});

const django = (parent, operations = '', rest = '') =>
  `class Migration(migrations.Migration):\n    ${rest}\n    dependencies = [\n        ("auth", "0001_initial"),\n        ${parent ? `("shop", "${parent}"),` : ''}\n    ]\n    operations = [${operations}]\n`;

describe('a Django model', () => {
  const MODELS = 'shop/models.py';
  const CODE_FIELD = '    code = models.CharField(max_length=20)\n';
  const START = {
    [MODELS]: `from django.db import models\n\nclass Order(models.Model):\n${CODE_FIELD}    total = models.IntegerField()\n`,
    'shop/migrations/0001_initial.py': django(
      '',
      'CreateModel("Order", [("code", CharField(max_length=20)), ("total", IntegerField()), ("early", TextField())])',
    ),
  };

  test.each([
    [CODE_FIELD, `${CODE_FIELD}    user = models.ForeignKey("auth.User")\n`, '`Order.user` was added'],
    [CODE_FIELD, '', '`Order.code` was removed'],
    ['20', '40', '`Order.code` was changed'],
    ['20', '20, null=True', '`Order.code` was changed'],
    [/$/, 'class Item(models.Model):\n    size = models.IntegerField()\n', '`Item` was added'],
  ])('%s to %j needs a migration', async (from, to, start) => {
    expect(await messagesOf(START, editing(START, MODELS, [from, to]))).toEqual([
      `${start}, but shop/migrations has no migration for it`,
    ]);
  });

  test.each([
    ['20', '20, help_text="The code"'],
    ['20', 'LONGEST_CODE'],
    [/$/, '    def label(self):\n        field = forms.CharField()\n'],
    [/$/, '    early = models.TextField()\n'],
    [/$/, '    target = GenericForeignKey()\n'],
    [/$/, 'class Base(models.Model):\n    size = models.IntegerField()\n    class Meta:\n        abstract = True\n'],
    [/$/, 'class OrderForm(forms.ModelForm):\n    size = forms.IntegerField()\n'],
    [
      `class Order(models.Model):\n${CODE_FIELD}`,
      `class Coded(models.Model):\n${CODE_FIELD}    class Meta:\n        abstract = True\nclass Order(Coded):\n`,
    ],
  ])('%s to %j needs none', async (from, to) => {
    expect(await messagesOf(START, editing(START, MODELS, [from, to]))).toEqual([]);
  });

  test('may move into a package', async () => {
    expect(await messagesOf(START, { [MODELS]: null, 'shop/models/order.py': `# Orders\n${START[MODELS]}` })).toEqual(
      [],
    );
  });
});

describe('a dump', () => {
  const RAILS = ['db/migrate/20240101000000_a.rb', 'db/migrate/20240202000000_b.rb', 'def change\nend\n'];
  const EF = [
    'Migrations/20240101000000_A.cs',
    'Migrations/20240202000000_B.cs',
    'class B { void Up(MigrationBuilder migrationBuilder) { migrationBuilder.AddColumn<int>(name: "Age", table: "Users", nullable: true); } }',
  ];

  test.each([
    [
      'db/schema.rb',
      RAILS,
      'Schema[7.1].define(version: 2024_01_01_000000) do',
      'Schema[7.1].define(version: 2024_02_02_000000) do',
    ],
    ['db/structure.sql', RAILS, "VALUES\n('20240101000000');", "VALUES\n('20240202000000'),\n('20240101000000');"],
    [
      'db/schema.sql',
      ['db/migrations/001_a.sql', 'db/migrations/002_b.sql', 'SELECT 1;'],
      "('001');",
      "('001'), ('002');",
    ],
    [
      'drizzle/meta/_journal.json',
      ['drizzle/0000_a.sql', 'drizzle/0001_b.sql', 'SELECT 1;'],
      '["0000_a"]',
      '["0000_a", "0001_b"]',
    ],
    ['Migrations/AppModelSnapshot.cs', EF, 'b.ToTable("Users");', 'b.Property<int>("Age"); b.ToTable("Users");'],
  ])('%s must have a new migration, unless it was behind already', async (dump, [first, next, text], old, fresh) => {
    const before = { [first]: '\n', [dump]: old };
    expect(await messagesOf(before, { [next]: text })).toEqual([`${dump} does not record this migration`]);
    expect(await messagesOf(before, { [next]: text, [dump]: fresh })).toEqual([]);
    expect(await messagesOf({ ...before, [dump]: fresh }, { [next]: text })).toEqual([]);
    expect(await messagesOf({ ...before, [dump]: '{}' }, { [next]: text })).toEqual([]);
  });
});

test('schema.rb must have the names of a migration that is older than its version', async () => {
  const before = {
    'db/migrate/300_c.rb': '\n',
    'db/schema.rb': 'Schema.define(version: 300) { create_table("a") { |t| t.text "b" } }',
  };
  const older = (code) => ({ 'db/migrate/200_b.rb': `def change\n  ${code}\nend\n` });
  expect(await messagesOf(before, older('add_column :a, :c, :text'))).toHaveLength(1);
  expect(await messagesOf(before, older('create_table :d'))).toHaveLength(1);
  expect(await messagesOf(before, older('add_column :a, :b, :text'))).toEqual([]);
});

describe('two heads', () => {
  const inApp = (files) =>
    Object.fromEntries(Object.entries(files).map(([name, text]) => [`shop/migrations/${name}.py`, text]));
  const APP = inApp({ '0001_a': django(''), '0002_b': django('0001_a') });
  const alembic = (id, parent, rest = '') => ({
    [`alembic/versions/${id}_x.py`]: `"""revision = 'no'"""\nrevision: str = '${id}'\ndown_revision: Union[str, None] = ${parent}\n${rest}\n`,
  });
  const VERSIONS = { ...alembic('a', 'None'), ...alembic('b', "'a'") };

  test.each([
    [APP, inApp({ '0002_c': django('0001_a') }), 'Migrations now have 2 heads: this one and 0002_b.py'],
    [APP, inApp({ '0003_c': django('0002_b') })],
    [APP, inApp({ '0002_c': django('0001_a'), '0003_merge': django('0002_b"), ("shop", "0002_c') })],
    [
      APP,
      inApp({
        '0001_squashed': django('', '', 'replaces = [("shop", "0001_a"), ("shop", "0002_b")]'),
        '0003_c': django('0002_b'),
      }),
    ],
    [{ ...APP, ...inApp({ '0002_c': django('0001_a') }) }, inApp({ '0003_d': django('0002_c') })],
    [VERSIONS, alembic('c', "'a'"), 'Migrations now have 2 heads: this one and b_x.py'],
    [VERSIONS, alembic('c', "'b'")],
    [VERSIONS, { ...alembic('c', "'a'"), ...alembic('d', "(\n  'b',\n  'c',\n)") }],
    [VERSIONS, alembic('c', "'a'", "branch_labels = ('data',)")],
    [{ 'db/V2__a.sql': 'SELECT 1;' }, { 'db/V2__b.sql': 'SELECT 2;' }, 'V2__a.sql has the same version'],
    [{ 'db/V2__a.sql': 'SELECT 1;' }, { 'db/V2_1__b.sql': 'SELECT 2;' }],
    [{ 'db/002_a.up.sql': 'SELECT 1;' }, { 'db/002_b.up.sql': 'SELECT 2;' }, '002_a.up.sql has the same version'],
    [{ 'db/002_a.up.sql': 'SELECT 1;' }, { 'db/002_a.mysql.up.sql': 'SELECT 2;', 'db/002_a.down.sql': 'SELECT 3;' }],
  ])('%#', async (before, after, ...expected) => {
    expect(await messagesOf(before, after)).toEqual(expected);
  });
});

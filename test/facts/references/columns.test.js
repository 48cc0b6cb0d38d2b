import { expect, test } from 'vitest';
import { findColumnUses } from '../../../src/facts/references/columns/column-uses.js';
import { isCommon } from '../../../src/facts/references/columns/names.js';
import { readSource } from '../../../src/facts/references/columns/source.js';
import { findTableUses } from '../../../src/facts/references/columns/table-uses.js';
import { findingsOf } from '../../support/repository.js';

const uses = (column, path, code) =>
  findColumnUses(readSource(path, code), { path: '1.sql', table: 'users', column }, isCommon(column)).length > 0;

test.each([
  ['legacy_code', 'a.js', 'row.legacy_code'],
  ['legacy_code', 'a.js', 'const { legacy_code } = row;'],
  ['legacy_code', 'a.js', 'user.legacyCode'],
  ['legacy_code', 'a.js', 's.replace(/\\/*$/, "");\nrow.legacy_code'],
  ['legacy_code', 'a.js', 's.replace(/`/g, "");\nrow.legacy_code'],
  ['legacy_code', 'a.jsx', '<p>image/* only</p>;\nrow.legacy_code'],
  ['name', 'a.py', 'q = f"SELECT {a}, name FROM users"'],
  ['legacy_code', 'a.py', 'row["legacy_code"]'],
  ['legacy_code', 'a.py', 'X.objects.filter(legacy_code__in=a)'],
  ['legacy_code', 'a.rb', 'params.permit(:legacy_code)'],
  ['legacy_code', 'a.go', 'Code string `db:"legacy_code"`'],
  ['legacy_code', 'a.erb', '<p><%= row.legacy_code %></p>'],
  ['legacy_code', 'a.java', 'rs.getString("legacy_code")'],
  ['legacy_code', 'a.php', "<?php $row->update(['legacy_code' => 1]);"],
  ['name', 'a.go', 'q := `SELECT id,\n name\nFROM users`'],
  ['name', 'a.java', 'q = "SELECT name " +\n "FROM users";'],
  ['name', 'a.py', 'q = """\nselect u.name from users u join teams t on a\n"""'],
  ['name', 'a.rb', 'q = <<~SQL\n SELECT name FROM users\nSQL'],
  ['name', 'a.sql', 'SELECT 1 FROM teams;\nSELECT name FROM users;'],
  ['name', 'a.rb', 'puts "Hi #{current_user.name}"'],
  ['name', 'a.rb', 'User.where(name: a)'],
  ['name', 'a.rb', 'class User < ApplicationRecord\n  validates :name\nend'],
  ['name', 'a.py', 'class User(Model):\n  name = models.CharField()'],
  ['name', 'a.php', '<?php echo $user->name;'],
  ['name', 'a.ts', 'prisma.user.findMany({\n  select: {\n    name: true,\n  },\n});'],
  ['name', 'a.js', "knex('users')\n  .where('id', 1)\n  .select('name');"],
])('%s is used in %s: %j', (column, path, code) => expect(uses(column, path, code)).toBe(true));

test.each([
  ['legacy_code', 'a.js', '// row.legacy_code\n/* a.legacy_code */'],
  ['legacy_code', 'a.js', 'log("the legacy_code is gone"); row.legacy_code_2'],
  ['legacy_code', 'a.py', 'def a():\n  """Reads row.legacy_code"""\n  legacy_code = 1'],
  ['legacy_code', 'a.rb', 'self.ignored_columns += %w[\n  legacy_code\n]\nself.ignored_columns += [:legacy_code]'],
  ['legacy_code', 'a.sql', 'SELECT legacy_code FROM teams; SELECT 1 AS legacy_code FROM users'],
  ['legacy_code', 'a.py', 'reply = {"legacy_code": a.code}\nif "legacy_code" in spec: b = spec["legacy_code"]'],
  ['legacy_code', 'a.js', 'const { legacy_code } = request.body;'],
  ['legacy_code', 'a.erb', '<%= t(".legacy_code") %>'],
  ['legacy_code', 'a.rb', 'q("SELECT code AS legacy_code FROM users").map { |user| user["legacy_code"] }'],
  ['name', 'a.rb', 'post path, params: { user: {\n  name: "a"\n} }'],
  ['name', 'a.js', 'const users = list(); file.name; const a = { name: 1 };'],
  ['name', 'a.js', 'q("SELECT id FROM users");\nq("SELECT name FROM teams");'],
  ['name', 'a.js', 'q("SELECT t.name FROM users u JOIN teams t ON a")'],
  ['name', 'a.js', 'session.user.name; t("user.name")'],
  ['name', 'a.rb', 'class User < ApplicationRecord\n  def a = team.name\n  def b\n    Team.where(name: 1)\n  end\nend'],
  [
    'name',
    'a.ts',
    'prisma.user.findMany({\n  select: {\n    team: {\n      select: { name: true },\n    },\n  },\n});',
  ],
])('%s is not used in %s: %j', (column, path, code) => expect(uses(column, path, code)).toBe(false));

test.each([
  ['a.py', 'q("select * from invoices")', 1],
  ['a.js', "knex('invoices').first()", 1],
  ['a.ts', 'prisma.invoice.findMany()', 1],
  ['a.rb', 'class Invoice < ApplicationRecord\nend', 1],
  ['a.rb', 'class Invoice < ApplicationRecord\n  self.table_name = "bills"\nend', 0],
  ['a.py', 'from invoices import a\nprint("Exported from invoices")', 0],
  ['a.js', "const invoices = []; route('invoices')", 0],
])('a dropped table in %s: %j', (path, code, count) => {
  expect(findTableUses(readSource(path, code), { path: '1.sql', table: 'invoices' })).toHaveLength(count);
});

const START = {
  'migrations/001.sql':
    'CREATE TABLE users (legacy_code text, shared_note text); CREATE TABLE teams (shared_note text);',
  'src/a.js': 'row.legacy_code;\nrow.shared_note;\n',
  'docs/a.md': 'users.legacy_code',
  'db/schema.rb': 'create_table "users" do |t|\n  t.text "legacy_code"\nend',
};
const staleOf = (sql, more) => findingsOf('STALE_REFERENCE', START, { 'migrations/002.sql': sql, ...more });

test('live code that reads a renamed column is named', async () => {
  expect(await staleOf('\nALTER TABLE users RENAME legacy_code TO code;')).toMatchObject([
    { line: 2, message: expect.stringContaining('renamed to `code`'), related: [{ path: 'src/a.js', line: 1 }] },
  ]);
});

test.each([
  ['another table has the name', 'ALTER TABLE users DROP shared_note;'],
  ['the column comes back', 'ALTER TABLE users DROP legacy_code, ADD legacy_code int;'],
  ['the change updates the code', 'ALTER TABLE users DROP legacy_code;', { 'src/a.js': '' }],
  [
    'the model keeps the name',
    'ALTER TABLE users DROP legacy_code;',
    { 'user.rb': 'class User\n  def legacy_code = 1\nend' },
  ],
  [
    'the model makes a method of the name',
    'ALTER TABLE users DROP legacy_code;',
    { 'user.rb': 'class User\n  CODES = %i[a legacy_code]\n  CODES.each { |name| define_method(name) { 1 } }\nend' },
  ],
  ['a function has the name', 'ALTER TABLE users DROP legacy_code;', { 'b.py': 'def legacy_code():\n  return 1' }],
  [
    'only a request in a test has the name',
    'ALTER TABLE users DROP legacy_code;',
    { 'src/a.js': '', 'src/a.test.js': 'post({ legacy_code: 1 });' },
  ],
])('nothing is stale when %s', async (_, sql, more) => {
  expect(await staleOf(sql, more)).toEqual([]);
});

import { expect, test } from 'vitest';
import { createRepository, factsOf, findingsOf } from '../support/repository.js';

const SQL = 'migrations/001_init.sql';
const RUBY = 'db/migrate/001_add.rb';
const ELIXIR = 'priv/repo/migrations/001_add.exs';
const CHANGELOG = 'db/changelog/master.xml';
const START = {
  [SQL]: '-- +goose Up\nCREATE TABLE a (b int);\n-- +goose Down\nDROP TABLE a;\n',
  'migrations/002_next.sql': 'CREATE TABLE c (d int);\n',
  'migrations/R__view.sql': 'CREATE OR REPLACE VIEW v AS SELECT 1;\n',
  [RUBY]: "def change\n  add_column(:a, 'b', :text, :null => true)\nend\n",
  [ELIXIR]: 'def change do\n  add :b, :text\nend\n',
  [CHANGELOG]: '<log>\n<include file="a.xml"/>\n</log>\n',
};
const editsOf = (after) => findingsOf('MIGRATION_EDITED', START, after);

test.each([
  [SQL, START[SQL].replace('int', 'text'), 2],
  [RUBY, START[RUBY].replace('text', 'string'), 2],
  [ELIXIR, START[ELIXIR].replace('text', 'string'), 2],
  [SQL, null, undefined],
])('fires on %s becoming %j', async (path, text, line) => {
  const findings = await editsOf({ [path]: text });
  expect(findings.map((finding) => [finding.path, finding.line])).toEqual([[path, line]]);
});

test('fires on a new version number', async () => {
  const findings = await editsOf({ [SQL]: null, 'migrations/003_init.sql': START[SQL] });
  expect(findings).toMatchObject([{ message: expect.stringContaining('renamed') }]);
});

test('is silent on comments, format, guards, the way down, and files that are meant to change', async () => {
  const after = {
    [SQL]:
      '-- +goose Up\n-- Why\ncreate table if not exists a (\n  b INT\n);\n-- +goose Down\nDROP TABLE IF EXISTS a;\n',
    'migrations/R__view.sql': 'CREATE OR REPLACE VIEW v AS SELECT 2;\n',
    [RUBY]:
      '# frozen_string_literal: true\ndef change\n  add_column :a, :b, :text, null: true, if_not_exists: true\nend\n',
    [ELIXIR]: '# Why\ndef change do\n  add(:b, :text)\nend\n',
    [CHANGELOG]: '<log>\n<include file="a.xml"/>\n<include file="b.xml"/>\n</log>\n',
  };
  expect(await editsOf(after)).toEqual([]);
});

test('is silent on a migration of this branch, and on restoring a shared one', async () => {
  const repository = createRepository(START);
  repository.git('switch', '--create', 'feature');
  repository.commit({ 'migrations/003_new.sql': 'CREATE TABLE e (f int);', [SQL]: 'SELECT 1;' });
  repository.stage({ 'migrations/003_new.sql': 'CREATE TABLE e (f text);', [SQL]: START[SQL] });
  expect((await repository.facts()).warnings.map(({ code }) => code)).not.toContain('MIGRATION_EDITED');
});

test('judges a merged commit by what the default branch had when it was written', async () => {
  const repository = createRepository(START);
  repository.git('switch', '--create', 'feature');
  repository.commit({ 'migrations/003_new.sql': 'CREATE TABLE e (f int);' });
  const rev = repository.commit({ 'migrations/003_new.sql': 'CREATE TABLE e (f text);', [SQL]: 'SELECT 1;' });
  repository.git('switch', 'main');
  repository.git('merge', '--no-ff', '--no-edit', 'feature');
  const { warnings } = await repository.facts({ kind: 'commit', rev });
  expect(warnings.filter(({ code }) => code === 'MIGRATION_EDITED')).toMatchObject([{ path: SQL }]);
});

test('an edit to a table that the migration already created does not create it', async () => {
  const sql = 'CREATE TABLE c (d bigint);\nCREATE TABLE e (f int);\n';
  const { migrations } = await factsOf(START, { 'migrations/002_next.sql': sql });
  expect(migrations.map(({ message }) => message)).toEqual(['creates table e']);
});

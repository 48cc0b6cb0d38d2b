import { expect, test } from 'vitest';
import { createRepository, factsOf, findingsOf } from '../support/repository.js';

const START = { 'a.txt': '' };

test('says what the migration does', async () => {
  const sql = 'CREATE TABLE a (b int); CREATE INDEX ON a (b); ALTER TABLE users ADD age int;';
  expect(await findingsOf('MIGRATION_CHANGED', START, { 'migrations/1.sql': sql })).toMatchObject([
    { level: 'note', message: 'migration creates table a; adds column users.age' },
  ]);
});

test('fires for a migration that cannot be read, which is listed as such', async () => {
  const { warnings, skipped } = await factsOf(START, { 'priv/repo/migrations/001_a.exs': 'drop table(:a)' });
  expect(warnings).toMatchObject([{ code: 'MIGRATION_CHANGED', message: '1 migration file added' }]);
  expect(skipped).toMatchObject([{ check: 'migrations' }]);
});

test('fires for a saved patch', () => {
  const repository = createRepository(START);
  repository.stage({ 'migrations/1.sql': 'SELECT 1;\n' });
  const { stdout } = repository.cli(['--stdin', '--json'], { input: `${repository.git('diff', '--cached')}\n` });
  expect(JSON.parse(stdout).facts.warnings).toMatchObject([{ code: 'MIGRATION_CHANGED' }]);
});

test('is silent on code that only runs migrations', async () => {
  expect(await findingsOf('MIGRATION_CHANGED', START, { 'migrations/env.py': 'run()' })).toEqual([]);
});

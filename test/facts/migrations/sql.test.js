import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { writtenDialects } from '../../../src/facts/migrations/dialect-signs.js';
import { readMigration } from '../../../src/facts/migrations/read.js';
import { stepsOf } from './steps.js';

const POSTGRES = [
  ['DROP TABLE IF EXISTS a, public."B" CASCADE', '! drops tables a, B'],
  ['DROP SCHEMA billing CASCADE', '! drops schema billing'],
  ['DROP SCHEMA billing', 'drops schema billing'],
  ['alter table only app.users drop if exists age, drop column "Key"', '! drops columns app.users.age, app.users.Key'],
  ['ALTER TABLE users RENAME TO people', '! renames table users to people'],
  ['ALTER TABLE users RENAME name TO title', '! renames column users.name to title'],
  ['ALTER TABLE users RENAME CONSTRAINT a TO b', 'alters table users'],
  ['ALTER TABLE users ALTER age TYPE bigint USING age::bigint', '! changes the type of users.age to bigint'],
  ['ALTER TABLE users ALTER COLUMN type SET NOT NULL', '! sets NOT NULL on users.type'],
  ['ALTER TABLE users ALTER COLUMN age DROP NOT NULL', 'allows NULL in users.age'],
  ['ALTER TABLE users ALTER COLUMN age DROP DEFAULT', 'alters column users.age'],
  ['ALTER TABLE users ADD key numeric(10, 2) NOT NULL', '! adds NOT NULL column users.key without a default'],
  ['ALTER TABLE users ADD a int NOT NULL DEFAULT NULL', '! adds NOT NULL column users.a without a default'],
  ['ALTER TABLE users ADD a int NOT NULL DEFAULT 0, ADD b text', 'adds columns users.a, users.b'],
  ['ALTER TABLE users ADD a int CHECK (a IS NOT NULL)', 'adds column users.a'],
  ['CREATE UNIQUE INDEX i ON users (a)', '! builds a blocking index on users'],
  ['CREATE INDEX CONCURRENTLY IF NOT EXISTS i ON users (a)', 'adds index on users'],
  ['ALTER TABLE a ADD FOREIGN KEY (b) REFERENCES b ON DELETE CASCADE', '! adds a blocking foreign key on a'],
  ['ALTER TABLE a ADD CONSTRAINT c CHECK (b > 0) NOT VALID', 'adds check on a'],
  ['ALTER TABLE a ADD CONSTRAINT c UNIQUE USING INDEX i', 'adds unique constraint on a'],
  ['ALTER TABLE a DROP CONSTRAINT c', 'drops constraint on a'],
  ['TRUNCATE TABLE a, b RESTART IDENTITY', '! truncates tables a, b'],
  ['DELETE FROM a', '! deletes every row of a'],
  ['DELETE FROM a WHERE b', 'deletes rows of a'],
  ['UPDATE a SET b = (SELECT c FROM d WHERE e)', '! updates every row of a'],
  ['WITH x AS (SELECT 1 WHERE true) UPDATE a SET b = 1', '! updates every row of a'],
  ['WITH x AS MATERIALIZED (DELETE FROM a RETURNING *) SELECT * FROM x', '! deletes every row of a'],
  ["ALTER TABLE a ADD b text[] DEFAULT ARRAY['c', 'd'] NOT NULL", 'adds column a.b'],
  [
    'ALTER TABLE a ADD b int NOT NULL REFERENCES c ON DELETE SET DEFAULT',
    '! adds NOT NULL column a.b without a default',
  ],
  ['SELECT * INTO TEMP b FROM a', 'creates table b'],
  ['ALTER TABLE a * DROP b', '! drops column a.b'],
  ['ALTER TABLE a ENABLE ROW LEVEL SECURITY', 'alters table a'],
  ['ALTER TABLE a ADD NOT NULL b', '! adds a blocking check on a'],
  ['ALTER TABLE a ADD CHECK (b > 0) NOT ENFORCED', 'adds check on a'],
  ['ALTER TABLE a ADD UNIQUE (b) USING INDEX TABLESPACE fast', '! adds a blocking unique constraint on a'],
  ['ALTER TABLE a ALTER b TYPE "Role" USING (b::text::"Role")', '! changes the type of a.b to Role'],
  ['INSERT INTO a VALUES (1) ON CONFLICT (b) DO UPDATE SET b = 2', 'inserts into a'],
  ["INSERT INTO a VALUES ('; DROP TABLE a;', E'\\'; DROP TABLE a;')", 'inserts into a'],
  ['/* a /* b */ DROP TABLE a; */ -- DROP TABLE a;\nCREATE TYPE t AS ENUM ()', 'creates type t'],
  ['CREATE FUNCTION f() RETURNS void AS $f$ DELETE FROM a; DROP TABLE a; $f$ LANGUAGE sql', 'creates function f'],
  ['CREATE FUNCTION f() RETURNS void BEGIN ATOMIC DELETE FROM a; DELETE FROM b; END', 'creates function f'],
  ['DO $$ BEGIN IF true THEN ALTER TABLE a DROP b; END IF; END $$', '! drops column a.b'],
  ['\\set ON_ERROR_STOP on\nDROP TABLE ${schema}.a', '! drops table <schema>.a'],
  ["COPY a FROM stdin;\nit's; DROP TABLE a;\n\\.\nDROP TABLE b", '! drops table b'],
];

const OTHERS = [
  ['mysql', 'ALTER TABLE `a` DROP `b`, DROP INDEX c, ALGORITHM=INPLACE', '! drops column a.b; drops index on a'],
  ['mysql', 'ALTER TABLE a DROP FOREIGN KEY b, DROP PRIMARY KEY', 'drops constraint on a'],
  ['mysql', 'ALTER TABLE a MODIFY b BIGINT UNSIGNED', '! changes the type of a.b to bigint unsigned'],
  ['mysql', 'ALTER TABLE a CHANGE b c INT', '! alters column a.b; renames column a.b to c'],
  ['mysql', 'RENAME TABLE a TO b, c TO d', '! renames tables a to b, c to d'],
  ['mysql', 'ALTER TABLE a RENAME b', '! renames table a to b'],
  ['mysql', 'ALTER TABLE a ADD INDEX i (b), ADD KEY (c)', 'adds index on a'],
  ['mysql', 'ALTER TABLE a ADD (b INT, c INT)', 'adds columns a.b, a.c'],
  ['mysql', 'UPDATE a JOIN b ON a.id = b.id SET a.c = 1', 'updates rows of a'],
  ['mysql', `#DROP TABLE a;\nINSERT INTO a VALUES ('\\'; DROP TABLE a;', "\\"; DROP TABLE a;")`, 'inserts into a'],
  [
    'mysql',
    'DELIMITER //\nCREATE PROCEDURE p() BEGIN IF 1 THEN DELETE FROM a; END IF; TRUNCATE a; END//',
    'creates procedure p',
  ],
  ['sqlite', 'CREATE TRIGGER t AFTER INSERT ON a BEGIN UPDATE b SET c = 1; DELETE FROM b; END', 'creates trigger t'],
  ['sqlite', 'CREATE INDEX i ON a (b)', 'adds index on a'],
  ['other', 'ALTER TABLE [dbo].[a] DROP COLUMN [b], [c]\nGO\n', '! drops columns a.b, a.c'],
];

describe('a statement', () => {
  test.each([
    ['INT', 'integer'],
    ['character varying(9)', 'varchar(9)'],
    ['TIMESTAMP(3) WITH TIME ZONE', 'timestamptz(3)'],
    ['app."Role"[]', 'Role[]'],
  ])('of Postgres has its names folded, and %s as %s', async (written, type) => {
    const { statements } = await readMigration(
      '1.sql',
      `ALTER TABLE Users ALTER "Age" TYPE ${written}`,
      'postgres',
      true,
    );
    expect(statements[0].operations).toMatchObject([{ table: 'users', column: 'Age', type }]);
  });

  test.each(POSTGRES)('of Postgres: %s', async (sql, expected) => {
    expect(await readMigration('1.sql', sql, 'postgres', true)).not.toHaveProperty('fault');
    expect(await stepsOf('1.sql', `${sql};`, 'postgres')).toEqual([expected]);
  });

  test.each(OTHERS)('of %s: %s', async (dialect, sql, expected) => {
    expect(await stepsOf('1.sql', `${sql};`, dialect)).toEqual([expected]);
  });
});

test.each([
  ['-- +goose Up', '-- +goose Down'],
  ['-- migrate:up', '-- migrate:down transaction:false'],
  ['-- +migrate Up', '-- +migrate Down'],
  ['-- Up Migration', '-- Down Migration'],
  ['# --- !Ups', '# --- !Downs'],
  ['-- Downloads', '-- //@UNDO'],
])('only the section between %s and %s runs', async (up, down) => {
  expect(await stepsOf('1.sql', `${up}\nDROP TABLE a;\n${down}\nDROP TABLE b;\n`)).toEqual(['! drops table a']);
});

test.each([
  ['postgres', "SELECT 'é😀';\nALTER TABLE a\n  DROP COLUMN;", 'line 3: syntax error at end of input'],
  ['postgres', "SELECT 1;\nSELECT 'private", 'line 2: unterminated quoted string'],
  ['mysql', 'SELECT 1;\nCREATE TABLE a (b int;', 'line 2: its parentheses do not match'],
  ['sqlite', '\nALTER TABLE a DROP COLUMN;', 'line 2: a name is missing'],
])('malformed %s is named with its line: %j', async (dialect, sql, fault) => {
  expect((await readMigration('1.sql', sql, dialect, true)).fault).toBe(fault);
});

test('the parser of Postgres still works after a statement that is nested too deeply', async () => {
  const deep = await readMigration('1.sql', `SELECT ${'1+'.repeat(200_000)}1`, 'postgres', true).catch((error) => ({
    fault: error.message,
  }));
  expect(deep.fault).toMatch(/deep|depth/);
  expect(await stepsOf('1.sql', 'DROP TABLE a')).toEqual(['! drops table a']);
});

test('comments and strings give no sign of a dialect', () => {
  expect(writtenDialects("/* the column `a` */ -- ENGINE=x\nSELECT '`', $$ `a` $$")).toEqual(['postgres']);
});

test('any run of SQL fragments is read without throwing', async () => {
  const fragment = fc.constantFrom(
    ...'ALTER TABLE,DROP,ADD,CREATE,BEGIN,END,DO,WITH,a,(,),;,\',",`,$$,/*,*/,--,\n,.'.split(','),
    ',',
  );
  await fc.assert(
    fc.asyncProperty(fc.array(fragment), fc.constantFrom('postgres', 'mysql', 'sqlite'), async (fragments, dialect) => {
      const sql = fragments.join(' ');
      const { statements } = await readMigration('1.sql', sql, dialect, true);
      for (const { line } of statements) expect(line).toBeLessThanOrEqual(sql.split('\n').length);
    }),
    { numRuns: 500 },
  );
});

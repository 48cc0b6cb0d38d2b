import { lastPart } from '../../../code/words.js';
import type { Operation } from '../operation.js';
import { readAlterTable, readColumns } from './alter-table.js';
import { Cursor } from './cursor.js';
import type { Token } from './tokens.js';

/** The operations of one statement in any dialect. It knows the forms that matter, and checks no syntax. */
export function readTokens(tokens: Token[]): Operation[] {
  const sql = new Cursor(tokens);
  if (sql.take('WITH')) return [...readWithClause(sql), ...readTokens(sql.rest())];
  if (sql.key === 'SELECT' && sql.has('INTO')) return readSelectInto(sql);
  if (sql.take('ALTER TABLE', 'ALTER IGNORE TABLE', 'ALTER ONLINE TABLE')) return readAlterTable(sql);
  if (sql.take('CREATE')) return readCreate(sql);
  if (sql.take('DROP TABLE', 'DROP TABLES')) return namesOf(sql).map((table) => ({ action: 'drop-table', table }));
  if (sql.take('TRUNCATE')) return namesOf(sql.skip('TABLE')).map((table) => ({ action: 'truncate', table }));
  if (sql.take('DROP DATABASE') || (sql.has('CASCADE') && sql.take('DROP SCHEMA')))
    return namesOf(sql).map((table) => ({ action: 'drop-schema', table }));
  if (sql.take('RENAME TABLE'))
    return sql.list().map((pair) => ({ action: 'rename-table', table: pair.name(), to: pair.skip('TO').name() }));
  if (sql.take('UPDATE')) return readUpdate(sql.skip('ONLY', 'LOW_PRIORITY', 'IGNORE', 'OR REPLACE', 'OR IGNORE'));
  if (sql.take('DELETE')) {
    const everyRow = !sql.has('WHERE', 'LIMIT', 'JOIN', 'TOP');
    if (sql.has('FROM')) sql.until('FROM');
    return [{ action: 'delete', table: sql.skip('FROM', 'ONLY').name(), everyRow }];
  }
  if (sql.take('CLUSTER', 'VACUUM FULL', 'VACUUM ( FULL )'))
    return sql.skip('VERBOSE', 'ANALYZE').key === undefined
      ? []
      : [{ action: 'rebuild', table: sql.name(), blocking: true }];
  if (sql.take('INSERT', 'REPLACE')) return [readInsert(sql)];
  if (sql.take('DROP')) return readObject('drop-object', sql);
  return sql.take('ALTER') ? readObject('alter-object', sql) : [];
}

/** Each of its queries may write, as in `WITH old AS (DELETE FROM …)`. */
function readWithClause(sql: Cursor): Operation[] {
  const queries = sql.until('UPDATE', 'DELETE', 'INSERT', 'SELECT').list();
  return queries.flatMap((query) => {
    query.until('AS');
    return readTokens(query.skip('AS', 'NOT', 'MATERIALIZED').group()?.rest() ?? []);
  });
}

function readSelectInto(sql: Cursor): Operation[] {
  sql.until('INTO');
  const table = sql.skip('INTO', 'TEMPORARY', 'TEMP', 'UNLOGGED', 'TABLE').name();
  // MySQL selects into a variable.
  return table.startsWith('@') ? [] : [{ action: 'create-table', table, columns: [] }];
}

const OBJECTS =
  'INDEX|VIEW|TYPE|DOMAIN|SEQUENCE|FUNCTION|PROCEDURE|TRIGGER|POLICY|EXTENSION|SCHEMA|DATABASE|RULE|ROLE|EVENT'.split(
    '|',
  );

function readObject(action: `${'create' | 'alter' | 'drop'}-object`, sql: Cursor): Operation[] {
  sql.until(...OBJECTS);
  const object = sql.take(...OBJECTS);
  if (!object) return [];
  return [
    { action, object: object.toLowerCase(), table: sql.skip('CONCURRENTLY', 'IF EXISTS', 'IF NOT EXISTS').name() },
  ];
}

function namesOf(sql: Cursor): string[] {
  return sql.list().map((item) => item.skip('IF EXISTS', 'ONLY').name());
}

function readCreate(sql: Cursor): Operation[] {
  sql.skip('OR REPLACE', 'GLOBAL', 'TEMPORARY', 'TEMP', 'UNLOGGED', 'VIRTUAL', 'FOREIGN', 'MATERIALIZED');
  const object = sql.take('TABLE', 'VIEW');
  if (object) {
    const table = sql.skip('IF NOT EXISTS').name();
    const list = sql.group();
    const created: Operation = { action: 'create-table', table, columns: list ? readColumns(list) : [] };
    if (object === 'VIEW') return [{ ...created, view: true }];
    return [created, ...readCopy(sql.skip('AS'), table, [])];
  }
  if (!sql.skip('UNIQUE', 'FULLTEXT', 'SPATIAL', 'CLUSTERED', 'NONCLUSTERED').take('INDEX'))
    return readObject('create-object', sql);
  const concurrently = sql.take('CONCURRENTLY');
  sql.until('ON');
  // An index on only the parent of partitions builds nothing.
  const only = sql.skip('ON').take('ONLY');
  return [{ action: 'add-index', table: sql.name(), blocking: !concurrently && !only }];
}

function readUpdate(sql: Cursor): Operation[] {
  const everyRow = !sql.has('WHERE', 'LIMIT', 'JOIN');
  const table = sql.name();
  sql.until('SET');
  if (!sql.take('SET')) return [];
  const assignments = sql.until('FROM', 'WHERE', 'RETURNING').list();
  const columns = assignments.flatMap((item) => item.group()?.list() ?? [item]).map((item) => item.name());
  return [{ action: 'update', table, everyRow, columns: columns.map(lastPart) }];
}

function readInsert(sql: Cursor): Operation {
  if (sql.has('INTO')) sql.until('INTO');
  const table = sql.skip('INTO').name();
  const list = sql.group();
  return readCopy(sql, table, list ? namesOf(list) : [])[0] ?? { action: 'insert', table };
}

function readCopy(sql: Cursor, table: string, columns: string[]): Operation[] {
  if (!sql.take('SELECT') || !sql.has('FROM') || sql.has('FROM (')) return [];
  const selected = sql
    .skip('DISTINCT')
    .until('FROM')
    .list()
    .map((item) => item.rest());
  const everything = selected.some((tokens) => tokens.at(-1)?.key === '*');
  const sources = selected.map((tokens) => tokens.filter(({ kind }) => kind !== 'symbol').map(({ text }) => text));
  return [{ action: 'copy', table, from: sql.skip('FROM').name(), columns, sources: everything ? undefined : sources }];
}

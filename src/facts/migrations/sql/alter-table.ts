import { type Column, type ConstraintKind, isVolatile, keyOf, type Operation } from '../operation.js';
import type { Cursor } from './cursor.js';

/** The operations of what follows `ALTER TABLE`. */
export function readAlterTable(sql: Cursor): Operation[] {
  const table = sql.skip('IF EXISTS', 'ONLY').name();
  sql.take('*');
  let verb: string | undefined;
  return sql.list().flatMap((clause) => {
    // SQL Server states the verb once for a list of columns.
    const stated = clause.take('ADD', 'DROP', 'RENAME', 'MODIFY', 'CHANGE', 'ALTER', 'VALIDATE');
    if (!stated && clause.take('SET TABLESPACE', 'SET LOGGED', 'SET UNLOGGED'))
      return [{ action: 'rebuild', table, blocking: true }];
    // MySQL's options say how the table is altered.
    if (!stated && (clause.has('=') || clause.take('ALGORITHM', 'LOCK'))) return [];
    if (!stated && clause.take('OWNER', 'SET', 'RESET', 'ENABLE', 'DISABLE', 'FORCE'))
      return [{ action: 'alter-table', table }];
    verb = stated ?? (verb === 'ADD' || (verb === 'DROP' && clause.rest().length === 1) ? verb : undefined);
    if (verb === 'ADD') return itemsOf(clause).flatMap((item) => readAddition(item, table));
    if (verb === 'DROP') return itemsOf(clause).map((item) => readDrop(item, table));
    if (verb === 'RENAME') return [readRename(clause, table)];
    if (verb === 'MODIFY') return itemsOf(clause).map((item) => redefine(item, table));
    if (verb === 'CHANGE') return readChange(clause, table);
    if (verb === 'ALTER') return readAlterColumn(clause, table);
    return [{ action: verb === 'VALIDATE' ? 'validate' : 'alter-table', table }];
  });
}

/** The columns in the list of `CREATE TABLE`. */
export function readColumns(list: Cursor): Column[] {
  return list.list().flatMap((item) => (isColumn(item) ? [readColumn(item)] : []));
}

const CONSTRAINTS = new Map<string | undefined, ConstraintKind>([
  ['FOREIGN', 'foreign key'],
  ['CHECK', 'check'],
  ['NOT', 'check'],
  ['UNIQUE', 'unique constraint'],
  ['PRIMARY', 'primary key'],
  ['EXCLUDE', 'exclusion constraint'],
]);
const NOT_A_COLUMN = /^(CONSTRAINT|FULLTEXT|SPATIAL|PARTITION|LIKE|PROJECTION)$/;
const AFTER_TYPE =
  'NOT|NULL|DEFAULT|PRIMARY|UNIQUE|REFERENCES|CHECK|CONSTRAINT|COLLATE|CHARACTER SET|CHARSET|GENERATED|AS|AUTO_INCREMENT|COMMENT|AFTER|FIRST|ON|USING|IDENTITY';

function itemsOf(clause: Cursor): Cursor[] {
  return clause.group()?.list() ?? [clause];
}

function isColumn(item: Cursor): boolean {
  // MySQL reserves KEY and INDEX; elsewhere they are fine names, and then no list of columns follows.
  if (item.key === 'KEY' || item.key === 'INDEX')
    return !/^\w+ \S* ?\( (?!\d)/.test(
      item
        .rest()
        .map(({ key }) => key)
        .join(' '),
    );
  return item.key !== undefined && !CONSTRAINTS.has(item.key) && !NOT_A_COLUMN.test(item.key);
}

function readColumn(item: Cursor): Column {
  const column = item.name();
  const type = readType(item);
  const keys = item.rest().map(({ key }) => key);
  // `ON DELETE SET DEFAULT` gives the column none.
  const hasDefault = keys.some(
    (key, index) => key === 'DEFAULT' && keys[index - 1] !== 'SET' && keys[index + 1] !== 'NULL',
  );
  const filled = hasDefault || /serial/.test(type) || item.has('GENERATED', 'AS', 'AUTO_INCREMENT', 'IDENTITY');
  const computed = /serial/.test(type) || item.has('IDENTITY', 'STORED') || (hasDefault && isVolatile(keys.join(' ')));
  return { column, type, notNull: item.has('NOT NULL', 'PRIMARY KEY'), filled, computed };
}

function readAddition(item: Cursor, table: string): Operation[] {
  if (item.take('COLUMN') || isColumn(item))
    return itemsOf(item.skip('IF NOT EXISTS')).flatMap((definition): Operation[] => {
      const column: Operation = { action: 'add-column', table, ...readColumn(definition) };
      if (!definition.has('UNIQUE')) return [column];
      return [column, { action: 'add-constraint', table, kind: 'unique constraint', blocking: true }];
    });
  if (item.take('CONSTRAINT') && !CONSTRAINTS.has(item.key)) item.name();
  const kind = CONSTRAINTS.get(item.key);
  const takesIndex = item.has('USING INDEX') && !item.has('TABLESPACE');
  if (kind)
    return [{ action: 'add-constraint', table, kind, blocking: !takesIndex && !item.has('NOT VALID', 'NOT ENFORCED') }];
  return [item.has('KEY', 'INDEX') ? { action: 'add-index', table, blocking: true } : { action: 'alter-table', table }];
}

function readDrop(item: Cursor, table: string): Operation {
  if (item.take('INDEX', 'KEY')) return { action: 'drop-index', table };
  if (item.key !== 'COLUMN' && !isColumn(item))
    return { action: item.key === 'PARTITION' ? 'drop-partition' : 'drop-constraint', table };
  return { action: 'drop-column', table, column: item.skip('COLUMN', 'IF EXISTS').name() };
}

function readRename(clause: Cursor, table: string): Operation {
  if (clause.take('INDEX', 'KEY', 'CONSTRAINT')) return { action: 'alter-table', table };
  if (clause.take('TO', 'AS') || !clause.has('TO')) return { action: 'rename-table', table, to: clause.name() };
  const column = clause.skip('COLUMN', 'IF EXISTS').name();
  return { action: 'rename-column', table, column, to: clause.skip('TO').name() };
}

function redefine(item: Cursor, table: string): Extract<Operation, { action: 'redefine-column' }> {
  return { action: 'redefine-column', table, likelyRetyped: true, ...readColumn(item.skip('COLUMN', 'IF EXISTS')) };
}

function readChange(clause: Cursor, table: string): Operation[] {
  const column = clause.skip('COLUMN', 'IF EXISTS').name();
  const redefinition = redefine(clause.skip('TO'), table);
  const to = redefinition.column;
  if (to === column) return [redefinition];
  return [
    { ...redefinition, column, likelyRetyped: false },
    { action: 'rename-column', table, column, to },
  ];
}

function readAlterColumn(clause: Cursor, table: string): Operation[] {
  if (clause.take('INDEX', 'CONSTRAINT', 'CHECK')) return [{ action: 'alter-table', table }];
  clause.take('COLUMN');
  if (clause.has('TO') && !clause.has('SET', 'TYPE')) return readChange(clause, table);
  if (!/^(SET|DROP|TYPE|ADD|RESET|RESTART)$/.test(clause.rest()[1]?.key ?? '')) return [redefine(clause, table)];
  const column = clause.name();
  if (clause.take('TYPE', 'SET DATA TYPE')) {
    const type = readType(clause);
    clause.until('USING');
    const converts = clause.take('USING') !== undefined && !isCastOf(column, clause.group() ?? clause);
    return [{ action: 'change-type', table, column, type, converts }];
  }
  if (clause.take('SET DEFAULT')) return [{ action: 'alter-column', table, column, filled: true }];
  if (clause.take('SET NOT NULL')) return [{ action: 'set-not-null', table, column }];
  return [{ action: clause.take('DROP NOT NULL') ? 'drop-not-null' : 'alter-column', table, column }];
}

/** An expression that only names or casts the column converts nothing. */
function isCastOf(column: string, expression: Cursor): boolean {
  if (expression.take('CAST')) return isCastOf(column, expression.group() ?? expression);
  return keyOf(expression.name()) === keyOf(column) && [undefined, ':', 'AS'].includes(expression.key);
}

function readType(item: Cursor): string {
  const words = item.until(...AFTER_TYPE.split('|')).rest();
  return words
    .map(({ kind, text }) => (kind === 'name' ? text : text.toLowerCase()))
    .join(' ')
    .replace(/ ?([(,.]) | (?=[)[\]])/g, '$1');
}

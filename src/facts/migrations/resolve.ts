import { type Column, keyOf, type Operation, type TableOptions } from './operation.js';
import type { Schema } from './schema.js';
import { keepsValues } from './types.js';

/** What an operation really changes, given what is there: a restated column may change nothing, or three things. */
export function resolveOperation(schema: Schema, operation: Operation): Operation[] {
  const { table } = operation;
  const options = schema.get(keyOf(table))?.options;
  const earlier = 'column' in operation ? schema.get(keyOf(table))?.get(keyOf(operation.column)) : undefined;
  const unchanged: Operation =
    'column' in operation
      ? { action: 'alter-column', table, column: operation.column }
      : { action: 'alter-table', table };
  const orUnchanged = (changes: Operation[]) => (changes.length > 0 ? changes : [unchanged]);
  switch (operation.action) {
    case 'set-not-null':
      return [earlier?.notNull ? unchanged : operation];
    case 'rename-column':
      return [earlier?.dbColumn ? unchanged : operation];
    case 'rename-table':
      return [options?.dbTable ? unchanged : operation];
    case 'change-type': {
      const { type, from = earlier?.type, converts } = operation;
      return [type && from && !converts && keepsValues(type, from) ? unchanged : operation];
    }
    case 'redefine-column':
      return orUnchanged(compareColumns(earlier, operation));
    case 'set-options':
      return orUnchanged(compareOptions(table, options ?? {}, operation.options));
    default:
      return [operation];
  }
}

function compareColumns(
  earlier: Column | undefined,
  now: Extract<Operation, { action: 'redefine-column' }>,
): Operation[] {
  const { table, column, type } = now;
  const changes: Operation[] = [];
  const isRetyped = type && earlier?.type ? !keepsValues(type, earlier.type) : now.likelyRetyped;
  if (isRetyped) changes.push({ action: 'change-type', table, column, type });
  if (now.notNull && earlier?.notNull === false) changes.push({ action: 'set-not-null', table, column });
  const [from, to] = [earlier && storedName(earlier), storedName(now)];
  if (from && to && from !== to) changes.push({ action: 'rename-column', table, column: from, to, keepsField: true });
  if (now.index === 'unique' && earlier?.index && earlier.index !== 'unique')
    changes.push({ action: 'add-constraint', table, kind: 'unique constraint', blocking: true });
  if (now.index === 'plain' && earlier?.index === 'none') changes.push({ action: 'add-index', table, blocking: true });
  return changes;
}

/** The column of a Django field; undefined for any other. */
function storedName({ column, type, dbColumn }: Column): string | undefined {
  return dbColumn === null ? `${column}${type === 'foreign key' ? '_id' : ''}` : dbColumn;
}

function compareOptions(table: string, before: TableOptions, after: TableOptions): Operation[] {
  const changes: Operation[] = [];
  const [from, to] = [before.dbTable ?? table, after.dbTable ?? table];
  if ('dbTable' in after && from !== to) changes.push({ action: 'rename-table', table: from, to });
  const gains = (key: 'uniqueSets' | 'indexSets') => after[key]?.some((set) => !before[key]?.includes(set));
  if (gains('uniqueSets')) changes.push({ action: 'add-constraint', table, kind: 'unique constraint', blocking: true });
  if (gains('indexSets')) changes.push({ action: 'add-index', table, blocking: true });
  return changes;
}

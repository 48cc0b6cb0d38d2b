import { type Column, keyOf, type Operation } from './operation.js';

/** The tables that the migrations so far have built, as far as they were read. Both keys come from `keyOf`. */
export type Schema = Map<string, Map<string, Column>>;

export function applyOperation(schema: Schema, operation: Operation): void {
  const table = keyOf(operation.table);
  const columns = schema.get(table) ?? new Map<string, Column>();
  if (operation.action === 'create-table')
    schema.set(table, new Map(operation.columns.map((column) => [keyOf(column.column), column])));
  if (operation.action === 'drop-table' || operation.action === 'rename-table') schema.delete(table);
  if (operation.action === 'rename-table') schema.set(keyOf(operation.to), columns);
  if (!('column' in operation)) return;

  schema.set(table, columns);
  const name = keyOf(operation.column);
  const known = columns.get(name) ?? { column: operation.column };
  switch (operation.action) {
    case 'add-column':
    case 'redefine-column':
    case 'change-type':
      columns.set(name, { ...known, ...operation });
      break;
    case 'set-not-null':
    case 'drop-not-null':
      columns.set(name, { ...known, notNull: operation.action === 'set-not-null' });
      break;
    case 'rename-column':
      columns.delete(name);
      columns.set(keyOf(operation.to), { ...known, column: operation.to });
      break;
    case 'drop-column':
      columns.delete(name);
  }
}

/** What a restated definition or type really changes, given the earlier one. Other operations stay as they are. */
export function resolveDefinition(schema: Schema, operation: Operation): Operation[] {
  if (operation.action === 'set-not-null' && schema.get(keyOf(operation.table))?.get(keyOf(operation.column))?.notNull)
    return [{ ...operation, action: 'alter-column' }];
  if (operation.action !== 'redefine-column' && operation.action !== 'change-type') return [operation];
  const { table, column, type } = operation;
  const earlier = schema.get(keyOf(table))?.get(keyOf(column));
  const unchanged: Operation = { action: 'alter-column', table, column };
  if (operation.action === 'change-type') {
    const from = operation.from ?? earlier?.type;
    return [type && from && isWider(type, from) ? unchanged : operation];
  }

  const changes: Operation[] = [];
  const retyped =
    type && earlier?.type ? !isSame(type, earlier.type) && !isWider(type, earlier.type) : operation.likelyRetyped;
  if (retyped) changes.push({ action: 'change-type', table, column, type });
  if (operation.notNull && earlier?.notNull === false) changes.push({ action: 'set-not-null', table, column });
  return changes.length > 0 ? changes : [unchanged];
}

function isSame(type: string, earlier: string): boolean {
  return canonical(type) === canonical(earlier);
}

/** A longer limit, or further members of an enum, keep every value and rewrite nothing. */
function isWider(type: string, earlier: string): boolean {
  const [base, ...sizes] = canonical(type).split(/[(,)]/).filter(Boolean);
  const [earlierBase, ...earlierSizes] = canonical(earlier).split(/[(,)]/).filter(Boolean);
  if (base !== earlierBase || earlierSizes.length === 0 || isSame(type, earlier)) return false;
  if (base === 'enum') return earlierSizes.every((member, index) => sizes[index] === member);
  return sizes.length === 0 || (Number(sizes[0]) > Number(earlierSizes[0]) && sizes[1] === earlierSizes[1]);
}

function canonical(type: string): string {
  return type
    .toLowerCase()
    .replace(/^(bool|tinyint\(1\))$/, 'boolean')
    .replace(/^integer\b/, 'int')
    .replace(/int\(\d+\)/, 'int')
    .replace('character varying', 'varchar')
    .replace('numeric', 'decimal');
}

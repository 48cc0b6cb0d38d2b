import { type Column, keyOf, type Operation, type TableOptions } from './operation.js';

/** The tables that the migrations so far have built, as far as they were read. Both keys come from `keyOf`. */
export type Schema = Map<string, Table>;

type Table = Map<string, Column> & { options?: TableOptions };

export function applyOperation(schema: Schema, operation: Operation): void {
  const table = keyOf(operation.table);
  const columns: Table = schema.get(table) ?? new Map();
  if (operation.action === 'create-table') {
    const created = new Map(operation.columns.map((column) => [keyOf(column.column), column]));
    schema.set(table, Object.assign(created, { options: operation.options }));
  }
  if (operation.action === 'set-options')
    schema.set(table, Object.assign(columns, { options: { ...columns.options, ...operation.options } }));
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
    case 'alter-column':
      if (operation.filled) columns.set(name, { ...known, filled: true });
      break;
    case 'rename-column':
      columns.delete(name);
      columns.set(keyOf(operation.to), { ...known, column: operation.to });
      break;
    case 'drop-column':
      columns.delete(name);
  }
}

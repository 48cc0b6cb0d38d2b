import { type Hazard, isLockOnly } from '../../model/migrations.js';
import { type ConstraintKind, keyOf, type Operation, type ReadMigration } from './operation.js';

const CONSTRAINT_HAZARDS: Record<ConstraintKind, Hazard> = {
  check: 'blocking-check',
  'foreign key': 'blocking-foreign-key',
  'unique constraint': 'blocking-unique',
  'primary key': 'blocking-unique',
  'exclusion constraint': 'blocking-exclusion',
};

/** What the change has itself created so far. It holds no rows, and no running code knows of it. */
export interface Fresh {
  tables: Set<string>;
  /** Each with whether it has a default. */
  columns: Map<string, boolean>;
  /** Tables with a check that was validated, which is the safe way to NOT NULL. */
  validated: Set<string>;
}

/**
 * A table that is created and never dropped or renamed is new from the start, since file names do not always give the
 * order of migrations. Any other is new only once its statement has gone by.
 */
export function startFresh(operations: Operation[], absent: string[]): Fresh {
  const tables = new Set(operations.filter(({ action }) => action === 'create-table').map(({ table }) => keyOf(table)));
  for (const { action, table } of operations) {
    if (action === 'drop-table' || action === 'rename-table') tables.delete(keyOf(table));
  }
  return { tables: new Set([...tables, ...absent]), columns: new Map(), validated: new Set() };
}

export function noteFresh({ tables, columns, validated }: Fresh, operation: Operation): void {
  const table = keyOf(operation.table);
  const column = 'column' in operation ? keyOf(table, operation.column) : '';
  if (operation.action === 'create-table') tables.add(table);
  if (operation.action === 'rename-table' && tables.delete(table)) tables.add(keyOf(operation.to));
  if (operation.action === 'set-options' && operation.options.dbTable && tables.has(table))
    tables.add(keyOf(operation.options.dbTable));
  if (operation.action === 'add-column') columns.set(column, operation.filled ?? false);
  if (operation.action === 'rename-column' && columns.has(column))
    columns.set(keyOf(table, operation.to), columns.get(column) ?? false);
  if (operation.action === 'rename-column') columns.delete(column);
  if (operation.action === 'validate') validated.add(table);
}

export function hazardOf(operation: Operation, fresh: Fresh, { dialect, tool }: ReadMigration): Hazard | undefined {
  if (fresh.tables.has(keyOf(operation.table))) return undefined;
  const hazard = hazardToExistingTable(operation, fresh);
  if (!hazard || dialect === 'postgres' || !isLockOnly(hazard)) return hazard;
  // A Django app is often written for any database, and its `Meta` does not look like a change to the table.
  return tool === 'django' && hazard === 'blocking-unique' ? 'duplicates' : undefined;
}

function hazardToExistingTable(operation: Operation, { columns, validated }: Fresh): Hazard | undefined {
  const { table } = operation;
  switch (operation.action) {
    case 'drop-schema':
    case 'drop-table':
    case 'rename-table':
    case 'truncate':
      return operation.action;
    case 'drop-column':
    case 'rename-column':
    case 'change-type':
      return columns.has(keyOf(table, operation.column)) ? undefined : operation.action;
    case 'add-column':
      if (operation.computed) return 'rewrite';
      if (!operation.notNull || operation.filled) return undefined;
      return operation.defaultInCode ? 'default-in-code' : 'required-column';
    case 'rebuild':
      return operation.blocking ? 'blocking-rewrite' : undefined;
    case 'validate':
      return operation.blocking ? 'validate-under-lock' : undefined;
    case 'set-not-null':
      return columns.get(keyOf(table, operation.column)) || validated.has(keyOf(table)) ? undefined : 'set-not-null';
    case 'add-index':
      return operation.blocking ? 'blocking-index' : undefined;
    case 'add-constraint':
      return operation.blocking ? CONSTRAINT_HAZARDS[operation.kind] : undefined;
    case 'delete':
      return operation.everyRow ? 'delete-all' : undefined;
    case 'update': {
      if (!operation.everyRow) return undefined;
      const fillsNewColumns =
        operation.columns.length > 0 && operation.columns.every((name) => columns.has(keyOf(table, name)));
      return fillsNewColumns ? 'backfill' : 'update-all';
    }
    default:
      return undefined;
  }
}

import type { RemovedName } from '../../model/migrations.js';
import { keyOf, type Performed } from './operation.js';
import type { Schema } from './schema.js';

/** The names that the operations take away and do not bring back. `schema` is the one they leave behind. */
export function findRemovedNames(performed: Performed[], schema: Schema): RemovedName[] {
  const removed = new Map<string, Omit<RemovedName, 'ambiguous'>>();
  for (const {
    file: { path },
    statement: { line },
    operation,
    hazard,
  } of performed) {
    const { action, table } = operation;
    const column = 'column' in operation ? operation.column : undefined;
    const renamedTo = 'to' in operation ? operation.to : undefined;
    if (hazard && !('keepsField' in operation) && /^(drop|rename)-(table|column)$/.test(action))
      removed.set(keyOf(table, column), { path, line, table, column, renamedTo });
    if (action === 'create-table' || action === 'add-column') removed.delete(keyOf(table, column));
    if (renamedTo) removed.delete(column ? keyOf(table, renamedTo) : keyOf(renamedTo));
  }
  const remaining = new Set([...schema.values()].flatMap((columns) => [...columns.keys()]));
  return [...removed.values()]
    .filter(({ table, column }) => !`${table}${column}`.includes('<') && !(column && removed.has(keyOf(table))))
    .map((name) => ({ ...name, ambiguous: name.column !== undefined && remaining.has(keyOf(name.column)) }));
}

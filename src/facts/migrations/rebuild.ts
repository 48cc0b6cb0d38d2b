import { groupBy } from '../../helpers/groups.js';
import { type Column, keyOf, type Operation, operationsOf, type ReadMigration } from './operation.js';
import type { Schema } from './schema.js';

type Of<Action> = Extract<Operation, { action: Action }>;

const MOST_COPIES = 10;

export interface Rebuild {
  table: string;
  columns: Column[];
  copy: Of<'copy'>;
  /** The operation that stands for the whole. */
  drop: Operation;
  parts: Operation[];
}

/**
 * SQLite alters a table by creating another, copying the rows and dropping the first. Either the new table is renamed
 * afterwards, as Prisma and Drizzle do it, or the old one beforehand. Some tools put each of these steps in a file of its own.
 */
export function findRebuilds(files: ReadMigration[]): Rebuild[] {
  const runs = groupBy(files, ({ earlier, path, dialect }) => (earlier ? path : dialect));
  return [...runs.values()].flatMap((run) => rebuildsIn(run.flatMap(operationsOf)));
}

function rebuildsIn(operations: Operation[]): Rebuild[] {
  const rebuilds: Rebuild[] = [];
  const created = new Map<string, Of<'create-table'>>();
  const movedAside = new Map<string, Of<'rename-table'>>();
  const copies = new Map<string, Rebuild['copy'][]>();
  const awaitingName = new Map<string, Rebuild>();
  for (const operation of operations) {
    const table = keyOf(operation.table);
    if (operation.action === 'create-table') created.set(table, operation);
    if (operation.action === 'copy' && created.has(table))
      copies.set(keyOf(operation.from), [...(copies.get(keyOf(operation.from)) ?? []).slice(-MOST_COPIES), operation]);
    if (operation.action === 'rename-table') {
      const rebuild = awaitingName.get(keyOf(table, operation.to));
      if (rebuild) rebuilds.push({ ...rebuild, parts: [...rebuild.parts, operation] });
      else movedAside.set(keyOf(operation.to), operation);
    }
    for (const copy of (operation.action === 'drop-table' && copies.get(table)) || []) {
      const create = created.get(keyOf(copy.table));
      if (!create) continue;
      const rebuild = { table: operation.table, columns: create.columns, copy, drop: operation, parts: [create, copy] };
      const rename = movedAside.get(table);
      if (rename && keyOf(rename.table) === keyOf(copy.table))
        rebuilds.push({ ...rebuild, table: rename.table, parts: [create, copy, rename] });
      else awaitingName.set(keyOf(copy.table, table), rebuild);
    }
  }
  return rebuilds;
}

/** What a rebuild comes to: it loses only the columns that it does not copy. */
export function resolveRebuild(schema: Schema, { table, columns, copy }: Rebuild): Operation[] {
  const operations: Operation[] = [{ action: 'rebuild', table }];
  const earlier = schema.get(keyOf(table));
  if (!earlier || (!copy.sources && columns.length === 0)) return operations;

  const targets = copy.columns.length > 0 ? copy.columns : columns.map(({ column }) => column);
  const sources = copy.sources ?? targets.map((target) => [target]);
  const sourcesOf = new Map(targets.map((target, index) => [keyOf(target), sources[index] ?? []]));
  const copied = new Set(sources.flat().map((name) => keyOf(name)));
  const kept = new Set(columns.map(({ column }) => keyOf(column)));
  const renamed = new Set<string>();
  for (const definition of columns) {
    const { column, type, notNull } = definition;
    const from = sourcesOf.get(keyOf(column));
    const source = from?.length === 1 ? earlier.get(keyOf(from[0] ?? '')) : undefined;
    const before = earlier.get(keyOf(column));
    if (before && from) {
      // An expression, such as coalesce(), supplies the missing values.
      if (before.type !== type || (notNull && !before.notNull && source))
        operations.push({
          action: 'redefine-column',
          table,
          column,
          type,
          notNull: notNull && !!source,
          likelyRetyped: false,
        });
    } else if (source && !kept.has(keyOf(source.column))) {
      renamed.add(keyOf(source.column));
      operations.push({ action: 'rename-column', table, column: source.column, to: column });
    } else operations.push({ action: 'add-column', table, ...definition, filled: definition.filled || !!from });
  }
  const lost = [...earlier].filter(
    ([key]) => !renamed.has(key) && (!copied.has(key) || (kept.size > 0 && !kept.has(key))),
  );
  return [...lost.map(([, { column }]): Operation => ({ action: 'drop-column', table, column })), ...operations];
}

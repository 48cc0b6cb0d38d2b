import type { Codebase } from '../../code/codebase.js';
import { compareMigrations } from './layout.js';
import { type Dialect, keyOf, operationsOf, type ReadMigration } from './operation.js';
import { readMigration } from './read.js';
import { findRebuilds } from './rebuild.js';
import { applyOperation, type Schema } from './schema.js';

export interface Past {
  schema: Schema;
  /** Tables that are dropped only to be sure, just before they are created for the first time. */
  absent: string[];
}

const HAS_A_PAST = /^(redefine-column|change-type|set-not-null|drop-column|rename-column)$/;
const HAS_OPTIONS = /^(rename-table|set-options)$/;
/** A Django migration with one of these tells what a model or field is stored as, under whichever name it had then. */
export const DJANGO_WORDS = [
  'RenameModel',
  'RenameField',
  'AlterModelTable',
  'db_table',
  'db_column',
  'unique_together',
  'index_together',
  'AlterUniqueTogether',
  'AlterIndexTogether',
];

/** What the earlier migrations tell of the names that the changed ones alter. */
export async function recallPast(
  changed: ReadMigration[],
  siblings: () => Promise<string[]>,
  code: Codebase,
  dialectOf: (path: string) => Dialect,
): Promise<Past> {
  const recreated = changed.flatMap(findRecreatedTables);
  const rebuilt = findRebuilds(changed).map(({ table }) => table);
  const columns = changed
    .flatMap(operationsOf)
    .flatMap((operation) => ('column' in operation && HAS_A_PAST.test(operation.action) ? operation.column : []));
  const asksOfModels = changed.some(
    (file) =>
      file.tool === 'django' &&
      operationsOf(file).some(({ action }) => HAS_A_PAST.test(action) || HAS_OPTIONS.test(action)),
  );
  const names = [...recreated, ...rebuilt, ...columns, ...(asksOfModels ? DJANGO_WORDS : [])];
  if (names.length === 0) return { schema: new Map(), absent: [] };

  // New migrations run after all others, whatever their names; an edited one keeps its place.
  const limit = changed.every(({ earlier }) => earlier) ? changed.at(-1)?.path : undefined;
  const paths = (await siblings()).filter((path) => !limit || compareMigrations(path, limit) < 0);
  const { schema, mentioned } = await replay(paths, names, code, dialectOf);
  return { schema, absent: recreated.filter((table) => !mentioned.has(bareName(table))) };
}

/** Plays those of the migrations that mention one of the names. One that cannot be read leaves its names unknown. */
export async function replay(paths: string[], names: string[], code: Codebase, dialectOf: (path: string) => Dialect) {
  const schema: Schema = new Map();
  const texts = await Promise.all(paths.map(async (path) => (await code.read(path)) ?? ''));
  const wanted = new Set(names.map(bareName));
  const mentioned = new Set<string>();
  for (const [index, text] of texts.entries()) {
    const words = (text.toLowerCase().match(/[\p{L}\p{N}_]+/gu) ?? []).filter((word) => wanted.has(word));
    if (words.length === 0) continue;
    for (const word of words) mentioned.add(word);
    const path = paths[index] ?? '';
    const reading = await readMigration(path, text, dialectOf(path)).catch(() => ({ statements: [] }));
    for (const operation of operationsOf(reading)) applyOperation(schema, operation);
  }
  return { schema, mentioned };
}

/** The tables that a migration drops if they exist, and then creates. */
function findRecreatedTables({ statements }: ReadMigration): string[] {
  const dropped = new Set<string>();
  return statements.flatMap(({ identity, operations }) =>
    operations.flatMap(({ action, table }) => {
      if (action === 'drop-table' && /if.?exists/i.test(identity)) dropped.add(keyOf(table));
      return action === 'create-table' && dropped.has(keyOf(table)) ? keyOf(table) : [];
    }),
  );
}

/** The last word of a name, which is how a text is searched for it. */
function bareName(name: string): string {
  return (
    keyOf(name)
      .split(/[^\p{L}\p{N}_]+/u)
      .findLast(Boolean) ?? ''
  );
}

import { hasWord } from '../../code/words.js';
import { groupBy } from '../../helpers/groups.js';
import { keyOf, type Operation, type Performed } from './operation.js';
import type { Schema } from './schema.js';

/** Takes out the hazards that a later step of the same change makes good. `schema` is the one that all leave behind. */
export function keepNetEffects(performed: Performed[], schema: Schema): Performed[] {
  const harmless = new Map<Performed, Operation | undefined>([
    ...findSwaps(performed),
    ...findUndoneRenames(performed),
  ]);
  return performed.flatMap((step) => {
    const { operation, hazard } = step;
    if (harmless.has(step)) {
      const instead = harmless.get(step);
      return instead ? { ...step, operation: instead, hazard: undefined } : [];
    }
    if (hazard !== 'default-in-code' || !('column' in operation)) return step;
    const last = schema.get(keyOf(operation.table))?.get(keyOf(operation.column));
    return last?.filled || last?.notNull === false ? { ...step, hazard: undefined } : step;
  });
}

/**
 * SQLite has no ALTER COLUMN, so people add `x_new`, copy `x` into it, drop `x` and rename `x_new` to `x`.
 * Or they rename `x` to `x_old` first. Either way the column that was filled is renamed to the one that is dropped.
 */
function findSwaps(performed: Performed[]): [Performed, Operation | undefined][] {
  const placeOf = ({ file, operation }: Performed, column: string) =>
    `${file.dialect} ${keyOf(operation.table, column)}`;
  const copies = new Map<string, Performed>();
  const drops = new Map<string, Performed>();
  for (const step of performed) {
    const { operation } = step;
    if (operation.action === 'drop-column') drops.set(placeOf(step, operation.column), step);
    if (operation.action === 'update')
      for (const column of operation.columns)
        if (!copies.has(placeOf(step, column))) copies.set(placeOf(step, column), step);
  }
  return performed.flatMap((rename, index) => {
    if (rename.operation.action !== 'rename-column') return [];
    const { table, column: filled, to: dropped } = rename.operation;
    const [copy, drop] = [copies.get(placeOf(rename, filled)), drops.get(placeOf(rename, dropped))];
    if (!copy || !drop || !hasWord(copy.statement.identity.toLowerCase(), dropped.toLowerCase())) return [];
    const [copiedAt, droppedAt] = [performed.indexOf(copy), performed.indexOf(drop)];
    if (copiedAt > droppedAt || (copiedAt < index && index < droppedAt)) return [];
    const column = index > droppedAt ? dropped : filled;
    return [
      [drop, { action: 'alter-column', table, column }],
      [rename, undefined],
    ];
  });
}

/** Django writes RenameField and then an AlterField whose `db_column` gives the old name back, and the like for models. */
function findUndoneRenames(performed: Performed[]): [Performed, Operation | undefined][] {
  const renames = performed.filter(({ file, operation }) => file.tool === 'django' && 'to' in operation);
  const namesOf = ({ file, operation }: Performed) => {
    const [scope, from] = 'column' in operation ? [operation.table, operation.column] : ['', operation.table];
    const names = [from, 'to' in operation ? operation.to : ''].map((name) => keyOf(name.replace(/_id$/, '')));
    return `${file.path} ${scope} ${names.sort()}`;
  };
  return [...groupBy(renames, namesOf).values()].flatMap(([first, second, third]) => {
    if (!second || third) return [];
    const { operation } = first;
    const { table } = operation;
    const kept: Operation =
      'column' in operation
        ? { action: 'alter-column', table, column: operation.column }
        : { action: 'alter-table', table };
    return [
      [first, kept],
      [second, undefined],
    ];
  });
}

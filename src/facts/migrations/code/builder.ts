import { type Column, dropColumns, type Operation } from '../operation.js';
import { type Call, type Chain, isFalse, isSet, isVolatileValue, nameOf, namesOf, sizedType } from './calls.js';

// Knex took its table builder from Laravel, so the two differ in little but the names of a column's modifiers.

/** What a call on a table's builder does, other than to define a column. */
export function readBuilderCall({ name, args }: Call, table: string): Operation[] | undefined {
  const column = nameOf(args[0]);
  if (/^(dropColumns?|removeColumn|dropConstrainedForeignId)$/.test(name)) return dropColumns(table, namesOf(args));
  if (/^dropTimestamps/.test(name)) return dropColumns(table, ['created_at', 'updated_at']);
  if (/^dropSoftDeletes/.test(name)) return dropColumns(table, [args[0] ? column : 'deleted_at']);
  if (name === 'dropRememberToken') return dropColumns(table, ['remember_token']);
  if (name === 'dropMorphs') return dropColumns(table, [`${column}_id`, `${column}_type`]);
  if (name === 'renameColumn') return [{ action: 'rename-column', table, column, to: nameOf(args[1]) }];
  if (name === 'rename' || name === 'renameTo') return [{ action: 'rename-table', table, to: column }];
  if (name === 'drop') return [{ action: 'drop-table', table }];
  if (name === 'dropNullable') return [{ action: 'set-not-null', table, column }];
  if (name === 'setNullable') return [{ action: 'drop-not-null', table, column }];
  if (/^drop(Index|FullText|SpatialIndex)$/.test(name)) return [{ action: 'drop-index', table }];
  if (/^drop[A-Z]/.test(name)) return [{ action: 'drop-constraint', table }];
  if (/^(index|fullText|spatialIndex)$/.test(name)) return [{ action: 'add-index', table, blocking: true }];
  const kind = (
    { unique: 'unique constraint', primary: 'primary key', foreign: 'foreign key', check: 'check' } as const
  )[name];
  if (typeof kind === 'string') return [{ action: 'add-constraint', table, kind, blocking: true }];
  if (/^(comment|engine|charset|collat\w+|renameIndex|update|save)$/.test(name))
    return [{ action: 'alter-table', table }];
  return undefined;
}

/** `table.string('name', 80).nullable().index()`; `alter()` or `change()` at its end restates a column. */
export function readBuilderColumn(
  { calls }: Chain,
  table: string,
  column: string,
  notNullByDefault: boolean,
): Operation[] {
  const [first, ...modifiers] = calls;
  const modifier = (pattern: RegExp) => modifiers.find(({ name }) => pattern.test(name));
  const nullable = modifier(/^nullable$/);
  const sizes = first?.args.slice(1).filter(({ text, items }) => /^\d+$/.test(text) || items?.length) ?? [];
  const type = sizedType(
    first?.name ?? '',
    sizes.length === 0 && first?.name === 'string' ? [{ text: '255', line: 0, chains: [] }] : sizes,
  );
  const definition: Column = {
    column,
    type: type.replace(/^enu\b/, 'enum'),
    notNull: nullable ? isFalse(nullable.args[0]) : notNullByDefault || modifier(/^notNull(able)?$/) !== undefined,
    filled:
      isSet(modifier(/^default(To)?$/)?.args[0]) ||
      /increments|^id$/.test(type) ||
      modifier(/^(useCurrent|autoIncrement|(stored|virtual|generated)As)$/) !== undefined,
    computed:
      /increments|^id$/.test(type) ||
      modifier(/^(autoIncrement|(stored|generated)As)$/) !== undefined ||
      isVolatileValue(modifier(/^default(To)?$/)?.args[0]),
  };
  const alter = modifier(/^(alter|change)$/);
  const operations: Operation[] = [
    alter
      ? { action: 'redefine-column', table, likelyRetyped: !isFalse(alter.options.get('alterType')), ...definition }
      : { action: 'add-column', table, ...definition },
  ];
  if (modifier(/^(index|unique)$/)) operations.push({ action: 'add-index', table, blocking: !modifier(/^online$/) });
  return operations;
}

/** A query such as `knex('users').where(…).update(…)`, read at its last call. */
export function readQuery(call: Call, { calls }: Chain, table: string): Operation[] | undefined {
  const everyRow = !calls.some(({ name }) => /where|join|limit|^(take|modify|when)$/i.test(name));
  if (call.name === 'truncate') return [{ action: 'truncate', table }];
  if (call.name === 'del' || call.name === 'delete')
    return [{ action: 'delete', table, everyRow: everyRow && call.args.length === 0 }];
  if (call.name === 'insert') return [{ action: 'insert', table }];
  if (call.name !== 'update') return undefined;
  const columns = call.options.size > 0 ? [...call.options.keys()] : [nameOf(call.args[0])];
  return [{ action: 'update', table, everyRow, columns }];
}

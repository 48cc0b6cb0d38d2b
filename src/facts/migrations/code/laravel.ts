import { dropColumns } from '../operation.js';
import { readBuilderCall, readBuilderColumn, readQuery } from './builder.js';
import { nameOf, namesOf, type Outcome, type Site } from './calls.js';

/** Calls that add columns of their own naming, all of which allow NULL or fill themselves. */
const SHORTHANDS: [RegExp, string[]][] = [
  [/^(nullableT|t)imestamps(Tz)?$/, ['created_at', 'updated_at']],
  [/^softDeletes/, ['deleted_at']],
  [/^rememberToken$/, ['remember_token']],
  [/^id$/, ['id']],
];

export function readLaravel({ call, chain, table }: Site): Outcome | undefined {
  const { name, args } = call;
  const first = nameOf(args[0]);
  if (/(^|\\)Schema$|schema$/.test(chain.receiver)) {
    if (name === 'create' || name === 'table') return { table: first, creates: name === 'create' };
    if (name === 'drop' || name === 'dropIfExists') return [{ action: 'drop-table', table: first }];
    if (name === 'rename') return [{ action: 'rename-table', table: first, to: nameOf(args[1]) }];
    if (name === 'dropColumns') return dropColumns(first, namesOf([args[1]]));
    return undefined;
  }
  if (/(^|\\)DB$/.test(chain.receiver)) {
    const queried = chain.calls.find((each) => each.name === 'table');
    if (queried) return readQuery(call, chain, nameOf(queried.args[0]));
    return /^(statement|unprepared|update|delete|insert)$/.test(name) ? { sql: args[0] } : undefined;
  }
  // Doctrine and Phinx
  if (chain.receiver === '$this') return name === 'addSql' || name === 'execute' ? { sql: args[0] } : undefined;
  if (table === undefined || !/^\$(t|\w*table|blueprint)$/i.test(chain.receiver) || name === 'after') return undefined;
  if (call !== chain.calls[0]) return { follow: [] };
  if (/^(index|unique)$/.test(name) && chain.calls.some((each) => each.name === 'online'))
    return [{ action: 'add-index', table, blocking: false }];
  const shorthand = SHORTHANDS.find(([pattern]) => pattern.test(name));
  if (shorthand) return shorthand[1].map((column) => ({ action: 'add-column', table, column }));
  return readBuilderCall(call, table) ?? readBuilderColumn(chain, table, first, !name.startsWith('nullable'));
}

import { lineFinder } from '../../../code/lines.js';
import { classifyPath } from '../../../code/paths/classify.js';
import { lastPart } from '../../../code/words.js';
import { groupBy } from '../../../helpers/groups.js';
import type { RemovedName } from '../../../model/migrations.js';
import type { StaleReference } from '../../../model/references.js';
import type { RepositoryContext } from '../../collector.js';
import { migrationsCollector } from '../../migrations/index.js';
import { redactSecrets } from '../../secrets/index.js';
import { declaresAttribute, definesNamesake, findColumnUses } from './column-uses.js';
import { isCommon, modelsOf, spellingsOf } from './names.js';
import { isLiveCode, isSchemaDump, readSource, type SourceFile } from './source.js';
import { findTableUses } from './table-uses.js';

const MOST_NAMES = 200;
const MOST_CHARACTERS = 500_000;
const DJANGO_LOOKUPS = 'in exact iexact contains icontains startswith isnull gt gte lt lte'.split(' ');

export async function findStaleColumns({ need, code, skip }: RepositoryContext): Promise<StaleReference[]> {
  // A project that supports several databases makes the same change once for each.
  const alike = groupBy((await need(migrationsCollector)).removed, ({ table, column }) => `${table} ${column}`);
  const removed = Array.from(alike.values(), ([first]) => first);
  if (removed.length === 0) return [];
  if (removed.length > MOST_NAMES) skip(`only ${MOST_NAMES} of ${removed.length} removed names were looked for`);
  const names = removed.slice(0, MOST_NAMES);
  const paths = (await code.after.search(names.flatMap(searchWords))).filter(isLiveCode);
  const sources: SourceFile[] = [];
  const dumps: string[] = [];
  for (const source of await Promise.all(paths.map(code.after.open))) {
    if (source && isSchemaDump(source.path, source.text)) dumps.push(source.text);
    // Anything larger is a bundle or data.
    else if (source && source.text.length <= MOST_CHARACTERS) sources.push(readSource(source.path, source.text));
  }
  return names.flatMap((name) => toReference(name, sources, dumps));
}

function searchWords(name: RemovedName): string[] {
  const { table, column, path } = name;
  if (column === undefined) return [lastPart(table), ...modelsOf(name).flatMap(({ forms }) => forms)];
  const lookups = path.endsWith('.py') ? DJANGO_LOOKUPS.map((lookup) => `${column}__${lookup}`) : [];
  return [...spellingsOf(name), ...lookups];
}

function toReference(name: RemovedName, sources: SourceFile[], dumps: string[]): StaleReference[] {
  const { path, line, table, column, renamedTo } = name;
  if (column !== undefined && sources.some((source) => declaresAttribute(source, name, column))) return [];
  const needsTable =
    column !== undefined &&
    (name.ambiguous ||
      isCommon(column) ||
      dumps.some((dump) => isElsewhere(dump, name, column)) ||
      sources.some((source) => definesNamesake(source, column)));
  const uses = sources.flatMap((source) => {
    // Tests are full of requests and factory options that only share a column's name.
    const isStrict = needsTable || classifyPath(source.path) === 'test';
    const offsets = column === undefined ? findTableUses(source, name) : findColumnUses(source, name, isStrict);
    return offsets.map(lineFinder(source.code)).map((at) => ({ path: source.path, line: at }));
  });
  if (uses.length === 0) return [];
  const breach: StaleReference['breach'] = renamedTo ? { type: 'renamed', to: renamedTo } : { type: 'removed' };
  const subject = column === undefined ? 'table' : 'column';
  return [
    { path, line, subject, name: redactSecrets(column === undefined ? table : `${table}.${column}`), breach, uses },
  ];
}

/** Whether a dump of the schema has the column under another table. */
function isElsewhere(dump: string, name: RemovedName, column: string): boolean {
  const own = new Set([name.table.toLowerCase(), ...modelsOf(name).map(({ key }) => key)]);
  let isOwn = false;
  return dump.split('\n').some((text) => {
    const table = /^\s*(?:create[_ ]table|model)\s+(?:if not exists )?["`]?(?:public"?\."?)?([\w.]+)/i.exec(text)?.[1];
    if (table) isOwn = own.has(table.toLowerCase());
    return !isOwn && !/index/i.test(text) && text.split(/\W+/).includes(column);
  });
}

import { posix } from 'node:path';
import type { Codebase } from '../../code/codebase.js';
import { isMigrationPath } from '../../code/paths/migration-paths.js';
import { compareText } from '../../helpers/text.js';

/** A file that only undoes a migration. Flyway starts their names with U. */
export function isDownFile(path: string): boolean {
  return /(^|[/._-])(down|rollback|undo|revert)\.\w+$|(^|\/)(down|rollbacks?|revert)\/[^/]+$|(^|\/)u\d[\d._]*__[^/]*$/i.test(
    path,
  );
}

/** Flyway runs these again whenever they change, and Graphile Migrate does so with `current.sql`. */
export function isRepeatable(path: string): boolean {
  return /(^|\/)(r__[^/]*|current\.sql)$/i.test(path);
}

/** The folder of the migrations that run on one database. */
export function seriesOf(path: string): string {
  const folder = posix.dirname(path);
  return hasOwnFolder(path) ? posix.dirname(folder) : folder;
}

/** What its tool knows a migration by. */
export function nameOf(path: string): string {
  return hasOwnFolder(path) ? posix.basename(posix.dirname(path)) : posix.parse(path).name;
}

/** The order in which migrations run: V2 comes before V10. */
export function compareMigrations(a: string, b: string): number {
  return compareText(sortable(a), sortable(b)) || compareText(a, b);
}

function hasOwnFolder(path: string): boolean {
  return /\/(migration|up|down)\.\w+$/i.test(path);
}

function sortable(path: string): string {
  return path.replace(/\d+/g, (digits) => digits.padStart(20, '0')).replace('__', ' ');
}

/** The migrations of one folder, in the order that they run. */
export async function listSeries(series: string, code: Codebase): Promise<string[]> {
  const { all } = await code.files();
  return all
    .filter((path) => (series === '.' || path.startsWith(series)) && seriesOf(path) === series)
    .filter((path) => isMigrationPath(path) && !isDownFile(path))
    .sort(compareMigrations);
}

import type { Codebase } from '../../code/codebase.js';
import { keyOf, operationsOf } from './operation.js';
import { readMigration } from './read.js';

const MOST_MIGRATIONS = 50;
const FEWEST_LOCKS = 3;
const AVOIDS_LOCK = /concurrently|not.?valid|validate: false|safety_assured/i;
const MAY_LOCK = /index|constraint|foreign|unique/i;

/** Whether the latest Postgres migrations often made a table wait for an index or a constraint, and never took care not to. */
export async function acceptsLocks(paths: string[], code: Codebase): Promise<boolean> {
  const latest = await Promise.all(
    paths.slice(-MOST_MIGRATIONS).map(async (path) => ({ path, text: (await code.read(path)) ?? '' })),
  );
  if (latest.some(({ text }) => AVOIDS_LOCK.test(text))) return false;
  let locks = 0;
  for (const { path, text } of latest.filter((each) => MAY_LOCK.test(each.text))) {
    const operations = await readMigration(path, text, 'postgres').then(operationsOf, () => []);
    const created = operations.flatMap(({ action, table }) => (action === 'create-table' ? keyOf(table) : []));
    if (operations.some((each) => 'blocking' in each && each.blocking && !created.includes(keyOf(each.table)))) locks++;
    if (locks === FEWEST_LOCKS) return true;
  }
  return false;
}

import { posix } from 'node:path';
import { hasWord } from '../../../code/words.js';
import type { ClassifiedFile } from '../../../model/evidence.js';
import type { MigrationGap, MigrationStep } from '../../../model/migrations.js';
import type { RepositoryContext } from '../../collector.js';
import { migrationsCollector } from '../index.js';
import { listSeries, nameOf } from '../layout.js';

/** Files that record which migrations they hold, seen from the migrations' folder: Rails, dbmate, Ecto, Drizzle, Atlas. */
const LEDGERS = ['../schema.rb', '../structure.sql', '../schema.sql', 'meta/_journal.json', 'atlas.sum'];

/** A new migration that the file which sums them all up knows nothing of. */
export async function findStaleDumps(
  series: string,
  files: ClassifiedFile[],
  context: RepositoryContext,
): Promise<MigrationGap[]> {
  const { after } = context.code;
  const added = files.filter(({ status }) => status === 'added').map(({ path }) => path);
  if (added.length === 0) return [];
  const tree = await after.files();
  // `db/cache_migrate` is dumped to `db/cache_schema.rb`.
  const database = /(\w+_)migrate$/.exec(series)?.[1] ?? '';
  const ledgers = LEDGERS.map((name) => posix.join(series, name.replace('../', `../${database}`))).filter(tree.has);
  const snapshots = tree.inFolder(series).filter((path) => path.endsWith('ModelSnapshot.cs'));
  const diesel = tree.has(posix.join(series, '../diesel.toml')) ? [posix.join(series, '../src/schema.rs')] : [];
  const previous = (await listSeries(series, after)).findLast((path) => !added.includes(path));

  async function firstMissingFrom(dump: string): Promise<string | undefined> {
    const text = (await after.read(dump)) ?? '';
    if (ledgers.includes(dump)) {
      // One that had already fallen behind is not kept up, or not by this change's author.
      if (!previous || !records(dump, text, previous)) return undefined;
      const unrecorded = added.find((path) => !records(dump, text, path));
      // `schema.rb` has only the latest version, which says nothing of a migration that was begun earlier.
      if (unrecorded || !dump.endsWith('.rb')) return unrecorded;
    }
    if (context.files.some(({ path }) => path === dump)) return undefined;
    const steps = (await context.need(migrationsCollector)).steps.filter(({ path }) => added.includes(path));
    const takesBack = steps.some(({ effects }) =>
      effects.some(({ action }) => /^(drop|rename)-(table|column)/.test(action)),
    );
    return takesBack ? undefined : steps.find((step) => addsUnknownName(step, text, dump.endsWith('.rb')))?.path;
  }

  const dumps = [...ledgers, ...(snapshots.length === 1 ? snapshots : []), ...diesel.filter(tree.has)];
  const paths = await Promise.all(dumps.map(firstMissingFrom));
  return dumps.flatMap((dump, index) => (paths[index] ? { type: 'stale-dump', path: paths[index], dump } : []));
}

function records(dump: string, text: string, migration: string): boolean {
  const name = nameOf(migration);
  if (!/\.(sql|rb)$/.test(dump)) return text.includes(name);
  const version = /^0*(\d+)/.exec(name)?.[1];
  if (dump.endsWith('.sql')) return new RegExp(`\\('?0*${version}'?[,)]`).test(text);
  const latest = /\.define\(\s*(?:version:|:version =>)\s*([\d_]+)/.exec(text)?.[1]?.replaceAll('_', '');
  return Number(latest) >= Number(version);
}

/** Diesel and EF Core may leave a table out on purpose. */
function addsUnknownName({ effects }: MigrationStep, dump: string, hasEveryTable: boolean): boolean {
  const lacks = (name = '') => /^\w+$/.test(name) && !hasWord(dump, name);
  return effects.some(({ action, table, column }) => {
    if (action === 'create-table') return hasEveryTable && lacks(table);
    return action === 'add-column' && hasWord(dump, table.split('.').at(-1) ?? '') && lacks(column);
  });
}

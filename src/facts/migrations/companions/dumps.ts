import { posix } from 'node:path';
import { hasWord } from '../../../code/words.js';
import type { ClassifiedFile } from '../../../model/evidence.js';
import type { MigrationGap, MigrationStep } from '../../../model/migrations.js';
import type { RepositoryContext } from '../../collector.js';
import { migrationsCollector } from '../index.js';
import { listSeries, nameOf } from '../layout.js';

/** Files that list every migration by its version, from the folder of migrations: Rails, dbmate, Ecto, Drizzle, Atlas. */
const LEDGERS = ['../structure.sql', '../schema.sql', 'meta/_journal.json', 'atlas.sum'];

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
  const previous = (await listSeries(series, after)).findLast((path) => !added.includes(path));
  const gaps: MigrationGap[] = [];
  const report = (dump: string, path: string | undefined) => path && gaps.push({ type: 'stale-dump', path, dump });

  // `db/cache_migrate` is dumped to `db/cache_schema.rb`.
  const database = /(\w+_)migrate$/.exec(series)?.[1] ?? '';
  const ledgers = ['../schema.rb', ...LEDGERS].map((name) => posix.join(series, name.replace('../', `../${database}`)));
  for (const dump of ledgers.filter((path) => tree.has(path) && after.isOwn(path))) {
    const text = (await after.read(dump)) ?? '';
    // One that had already fallen behind is not kept up by these people, or not by this change's author.
    if (previous && records(dump, text, previous))
      report(
        dump,
        added.find((path) => !records(dump, text, path)),
      );
  }

  const snapshots = tree.inFolder(series).filter((path) => path.endsWith('ModelSnapshot.cs'));
  const diesel = tree.has(posix.join(series, '../diesel.toml')) ? [posix.join(series, '../src/schema.rs')] : [];
  for (const dump of [...snapshots, ...diesel]) {
    if (snapshots.length > 1 || !tree.has(dump) || context.files.some(({ path }) => path === dump)) continue;
    const [text = '', { steps }] = await Promise.all([after.read(dump), context.need(migrationsCollector)]);
    report(dump, steps.find((step) => added.includes(step.path) && addsUnknownName(step, text))?.path);
  }
  return gaps;
}

/** `schema.rb` has only the latest version. */
function records(dump: string, text: string, migration: string): boolean {
  const name = nameOf(migration);
  const [version = name] = /^\d+/.exec(name) ?? [];
  if (!dump.endsWith('.sql') && !dump.endsWith('.rb')) return text.includes(name);
  if (dump.endsWith('.sql')) return new RegExp(`\\('?0*${version.replace(/^0+|\W/g, '')}'?[,)]`).test(text);
  const latest = /\.define\(\s*(?:version:|:version =>)\s*([\d_]+)/.exec(text)?.[1]?.replaceAll('_', '');
  return Number(latest) >= Number(version);
}

function addsUnknownName({ effects }: MigrationStep, dump: string): boolean {
  return effects.some(({ action, table, column }) => {
    const name = action === 'add-column' ? column : undefined;
    return name !== undefined && hasWord(dump, table.split('.').at(-1) ?? '') && !hasWord(dump, name);
  });
}

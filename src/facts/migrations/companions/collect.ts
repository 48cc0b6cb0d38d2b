import { groupBy } from '../../../helpers/groups.js';
import type { MigrationGap } from '../../../model/migrations.js';
import type { RepositoryContext } from '../../collector.js';
import { isDownFile, seriesOf } from '../layout.js';
import { findStaleDumps } from './dumps.js';
import { findForks } from './forks.js';

const MOST_SERIES = 20;

export async function collect(context: RepositoryContext): Promise<MigrationGap[]> {
  const { concerned, skip } = context;
  const models = concerned.filter(({ kind }) => kind !== 'migration');
  const gaps = models.length > 0 ? await (await import('./unmigrated.js')).findUnmigrated(models, context) : [];

  const arrivals = concerned.filter(
    ({ kind, status, path }) => kind === 'migration' && status !== 'deleted' && !isDownFile(path),
  );
  const all = [...groupBy(arrivals, ({ path }) => seriesOf(path))];
  if (all.length > MOST_SERIES) skip(`only the first ${MOST_SERIES} of ${all.length} folders of migrations were read`);
  for (const [series, files] of all.slice(0, MOST_SERIES))
    gaps.push(...(await findForks(series, files, context)), ...(await findStaleDumps(series, files, context)));
  return gaps;
}

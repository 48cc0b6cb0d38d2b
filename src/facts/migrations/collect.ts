import { groupBy } from '../../helpers/groups.js';
import { isRegularFile } from '../../helpers/hunks.js';
import type { MigrationEvidence } from '../../model/migrations.js';
import type { RepositoryContext } from '../collector.js';
import { compareMigrations, isDownFile, seriesOf } from './layout.js';
import { examineSeries } from './series.js';

const MOST_FILES = 2000;
const MOST_SERIES = 100;

export async function collect(context: RepositoryContext): Promise<MigrationEvidence> {
  const { concerned, skip } = context;
  const files = concerned.filter((file) => !isDownFile(file.path) && isRegularFile(file));
  if (files.length > MOST_FILES) skip(`only the first ${MOST_FILES} of ${files.length} migrations were read`);
  const ordered = files.slice(0, MOST_FILES).sort((a, b) => compareMigrations(a.path, b.path));
  const series = [...groupBy(ordered, ({ path }) => seriesOf(path))];
  if (series.length > MOST_SERIES)
    skip(`only the first ${MOST_SERIES} of ${series.length} folders of migrations were read`);

  const results = [];
  for (const [folder, members] of series.slice(0, MOST_SERIES))
    results.push(await examineSeries(folder, members, context));
  return {
    steps: results.flatMap(({ steps }) => steps),
    removed: results.flatMap(({ removed }) => removed),
    edits: results.flatMap(({ edits }) => edits),
  };
}

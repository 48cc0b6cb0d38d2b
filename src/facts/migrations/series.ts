import { lazy } from '../../helpers/lazy.js';
import { messageOf } from '../../model/errors.js';
import type { ClassifiedFile } from '../../model/evidence.js';
import { isOrdinaryLock, type MigrationEdit, type MigrationEvidence } from '../../model/migrations.js';
import type { RepositoryContext } from '../collector.js';
import { assessSeries } from './assess.js';
import { detectDialects } from './dialect.js';
import { findEdit, type Versions } from './edits.js';
import { listSeries, nameOf } from './layout.js';
import { acceptsLocks } from './lock-habit.js';
import type { Dialect, ReadMigration } from './operation.js';
import { recallPast } from './past.js';
import { readMigration, toolOf } from './read.js';
import { isAtomic } from './transactions.js';

/** Deleting more than this at once is squashing or pruning, which is done on purpose. */
const MOST_DELETIONS = 3;

/** Examines the changed migrations of one folder, given in the order they run. */
export async function examineSeries(
  series: string,
  files: ClassifiedFile[],
  context: RepositoryContext,
): Promise<MigrationEvidence> {
  const { repository, skip, code } = context;
  const changed = new Set(files.map(({ path }) => path));
  const siblings = lazy(async () => (await listSeries(series, code.after)).filter((path) => !changed.has(path)));

  const versions = await mapOrSkip(files, skip, (file) => readVersions(file, context));
  const dialectOf = await detectDialects(series, versions, siblings, code.after);
  const read = await mapOrSkip(versions, skip, (version) => readChanged(version, dialectOf(version.path), context));
  const past = await recallPast(read, siblings, code.after, dialectOf);
  const shared = versions.some(({ before }) => before !== undefined) ? await repository.shared() : undefined;
  const edits = shared
    ? await mapOrSkip(versions, skip, (version) => findEdit(version, shared, dialectOf(version.path)))
    : [];
  const { steps, removed } = assessSeries(read, past, skip);
  const locks = steps.some(({ effects }) => effects.some(isOrdinaryLock));
  const isLockUsual = locks && (await acceptsLocks(await siblings(), code.after));
  return {
    steps: steps.map((step) => ({ ...step, isLockUsual })),
    removed,
    edits: await withoutTidying(edits, files, siblings),
  };
}

/** A file that fails is skipped, and the rest go on. */
async function mapOrSkip<Item extends { path: string }, Result>(
  items: Item[],
  skip: RepositoryContext['skip'],
  work: (item: Item) => Promise<Result | undefined>,
): Promise<Result[]> {
  const results = await Promise.allSettled(items.map(work));
  return results.flatMap((result, index) => {
    if (result.status === 'rejected') skip(messageOf(result.reason), items[index]?.path);
    return result.status === 'fulfilled' && result.value !== undefined ? [result.value] : [];
  });
}

async function readVersions(file: ClassifiedFile, { repository }: RepositoryContext): Promise<Versions> {
  const isNew = file.status === 'added' || file.status === 'copied';
  const [before, after] = await Promise.all([
    isNew ? undefined : repository.before.read(file.oldPath ?? file.path),
    file.status === 'deleted' ? undefined : repository.after.read(file.path),
  ]);
  return { path: file.path, oldPath: file.oldPath ?? file.path, before, after };
}

async function readChanged(
  { path, before, after }: Versions,
  dialect: Dialect,
  { skip }: RepositoryContext,
): Promise<ReadMigration | undefined> {
  const tool = toolOf(path);
  if (after === undefined || after === before) return undefined;
  if (!tool) return void skip('this format is not read', path);
  const { statements, fault } = await readMigration(path, after, dialect, true);
  if (fault) skip(fault, path);
  const earlier = before === undefined ? undefined : (await readMigration(path, before, dialect)).statements;
  return { path, tool, dialect, statements, earlier, isAtomic: isAtomic(path, after) };
}

/** Leaves out the deletions of a squash, or of the whole folder. */
async function withoutTidying(
  edits: MigrationEdit[],
  files: ClassifiedFile[],
  siblings: () => Promise<string[]>,
): Promise<MigrationEdit[]> {
  const kept = edits.filter(({ change }) => change !== 'deleted');
  if (kept.length === edits.length) return edits;
  const squashed = files.some(({ path, status }) => status === 'added' && /squash|baseline|init/i.test(nameOf(path)));
  return squashed || edits.length - kept.length > MOST_DELETIONS || (await siblings()).length === 0 ? kept : edits;
}

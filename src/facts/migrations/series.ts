import { messageOf } from '../../model/errors.js';
import type { ClassifiedFile } from '../../model/evidence.js';
import { lazy } from '../../model/lazy.js';
import type { MigrationEdit, MigrationEvidence } from '../../model/migrations.js';
import type { RepositoryContext } from '../collector.js';
import { isMigrationPath } from '../files/migration-paths.js';
import { assessSeries, namesWithPast, type ReadMigration } from './assess.js';
import { detectDialect } from './dialect.js';
import { findEdit, type Versions } from './edits.js';
import { compareMigrations, isDownFile, nameOf, seriesOf } from './layout.js';
import type { Dialect } from './operation.js';
import { readMigration, toolOf } from './read.js';
import { applyOperation, type Schema } from './schema.js';

export interface SeriesContext extends Pick<RepositoryContext, 'repository' | 'skip'> {
  /** Every path after the change. */
  paths(): Promise<string[]>;
}

/** Deleting more than this at once is squashing or pruning, which is done on purpose. */
const MOST_DELETIONS = 3;

/** Examines the changed migrations of one folder, given in the order they run. */
export async function examineSeries(
  series: string,
  files: ClassifiedFile[],
  context: SeriesContext,
): Promise<Omit<MigrationEvidence, 'steps'>> {
  const { repository, skip, paths } = context;
  const each = async <Item, Result>(
    items: Item[],
    pathOf: (item: Item) => string,
    work: (item: Item) => Promise<Result | undefined>,
  ) => {
    const results = await Promise.allSettled(items.map(work));
    return items.flatMap((item, index) => {
      const result = results[index];
      if (result?.status === 'rejected') skip(messageOf(result.reason), pathOf(item));
      return result?.status === 'fulfilled' && result.value !== undefined ? [result.value] : [];
    });
  };
  const changed = new Set(files.map(({ path }) => path));
  const siblings = lazy(async () =>
    (await paths())
      .filter((path) => (series === '.' || path.startsWith(series)) && seriesOf(path) === series && !changed.has(path))
      .filter((path) => isMigrationPath(path) && !isDownFile(path))
      .sort(compareMigrations),
  );

  const versions = await each(
    files,
    ({ path }) => path,
    (file) => readVersions(file, context),
  );
  const sql = versions.flatMap(({ file, before, after }) =>
    toolOf(file.path) === 'sql' ? (after ?? before ?? []) : [],
  );
  const dialect = await detectDialect(series, sql, { tree: repository.after, paths, siblings });
  const read = await each(
    versions,
    ({ file }) => file.path,
    (version) => readChanged(version, dialect, context),
  );

  const lastEdited = read.findLast(({ earlier }) => earlier)?.path;
  const names = namesWithPast(read);
  const past = names.length === 0 ? [] : await siblings();
  const earlier = read.every((file) => file.earlier)
    ? past.filter((path) => compareMigrations(path, lastEdited ?? '') < 0)
    : past;
  const schema = await recallSchema(earlier, names, dialect, context);

  const shared = versions.some(({ before }) => before !== undefined) ? await repository.shared() : undefined;
  const edits = shared
    ? await each(
        versions,
        ({ file }) => file.path,
        (version) => findEdit(version, shared, dialect),
      )
    : [];
  return {
    ...assessSeries(read, schema, dialect === 'postgres', skip),
    edits: await withoutTidying(edits, files, siblings),
  };
}

async function readVersions(file: ClassifiedFile, { repository }: SeriesContext): Promise<Versions> {
  const isNew = file.status === 'added' || file.status === 'copied';
  const [before, after] = await Promise.all([
    isNew ? undefined : repository.before.read(file.oldPath ?? file.path),
    file.status === 'deleted' ? undefined : repository.after.read(file.path),
  ]);
  return { file, before, after };
}

async function readChanged(
  { file: { path }, before, after }: Versions,
  dialect: Dialect,
  { skip }: SeriesContext,
): Promise<ReadMigration | undefined> {
  const tool = toolOf(path);
  if (after === undefined || after === before) return undefined;
  if (!tool) return void skip('migrations in this language are not read', path);
  const { statements, fault } = await readMigration(path, after, dialect, true);
  if (fault) skip(fault, path);
  const earlier = before === undefined ? undefined : (await readMigration(path, before, dialect)).statements;
  return { path, tool, statements, earlier };
}

/** What the migrations that mention the names have built. One that cannot be read leaves those names unknown. */
async function recallSchema(
  paths: string[],
  names: string[],
  dialect: Dialect,
  { repository }: SeriesContext,
): Promise<Schema> {
  const recall = async (path: string) => {
    const text = (await repository.after.read(path)) ?? '';
    const lower = text.toLowerCase();
    return names.some((name) => lower.includes(name)) ? (await readMigration(path, text, dialect)).statements : [];
  };
  const statements = await Promise.all(paths.map((path) => recall(path).catch(() => [])));
  const schema: Schema = new Map();
  for (const operation of statements.flat().flatMap(({ operations }) => operations)) applyOperation(schema, operation);
  return schema;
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

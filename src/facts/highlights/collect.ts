import { messageOf } from '../../model/errors.js';
import type { ClassifiedFile } from '../../model/evidence.js';
import { type DetailedHighlight, highlightOf } from '../../model/highlights.js';
import type { RepositoryContext } from '../collector.js';
import { dependenciesCollector } from '../dependencies/index.js';
import { envCollector } from '../env/index.js';
import { migrationsCollector } from '../migrations/index.js';
import { apiCollector } from '../openapi/index.js';
import { symbolsCollector } from '../symbols/index.js';
import { testsCollector } from '../tests/index.js';
import { assemble } from './assemble.js';
import { fromApi, fromMigrations } from './contracts.js';
import { fromDependencies } from './dependencies.js';
import { fromPage, isChangelog } from './docs.js';
import { filesToRead, materialOf } from './material.js';
import { findMovedEntries, findPublicBreaks } from './public-surface.js';
import { type Reading, readingOf } from './reading.js';
import { fromRoutes } from './routes.js';
import { fromSettings, hasSettings } from './settings.js';
import { fromTests } from './tests.js';
import { fromVariables } from './variables.js';
import { fromOwnVersions } from './versions.js';

/** A longer file is known by its hunks alone. */
const MOST_CHARACTERS = 500_000;
/** Among more pages or data files than this, what each one says is not the story. */
const MOST_PARSED = 20;

export async function collect(context: RepositoryContext): Promise<DetailedHighlight[]> {
  const { need } = context;
  const [symbols, dependencies, api, migrations, env, tests, readings] = await Promise.all([
    need(symbolsCollector),
    need(dependenciesCollector),
    need(apiCollector),
    need(migrationsCollector),
    need(envCollector),
    need(testsCollector),
    Promise.all(filesToRead(context).map((file) => read(file, context))),
  ]);
  const material = materialOf(readings, symbols);
  const specs = new Set(api.changes.map(({ path }) => path));
  const whole = readings.filter(({ whole, file }) => whole && !specs.has(file.path) && file.status !== 'deleted');
  const pages = whole.filter(
    ({ file }) => file.kind === 'docs' && /\.(?:mdx?|markdown|rst|adoc)$/i.test(file.path) && !isChangelog(file.path),
  );
  const data = whole.filter(({ file }) => hasSettings(file) && file.status !== 'added');
  const [ofPages, ofData, versions, breaks] = await Promise.all([
    Promise.all(pages.slice(0, MOST_PARSED).map((page) => fromPage(page, material.isOld))),
    Promise.all(
      data.slice(0, MOST_PARSED).map((each) =>
        fromSettings(each, dependencies.changes).catch((error) => {
          context.skip(messageOf(error), each.file.path);
          return [];
        }),
      ),
    ),
    fromOwnVersions(context),
    symbols.incompatibilities.length > 0 ? findPublicBreaks(context, symbols) : undefined,
  ]);
  const operations = fromApi(api, context.files);
  const found = [
    ...operations,
    ...fromRoutes(readings, operations),
    ...fromMigrations(migrations),
    ...fromDependencies(dependencies.changes, context.files, readings),
    ...fromVariables(env.changes),
    ...fromTests(tests.added, context.files),
    ...versions,
    ...(await findMovedEntries(context)),
    ...ofPages.flat(),
    ...ofData.flat(),
    ...(breaks?.withdrawn ?? []).map(({ name, path }) =>
      highlightOf('export', 'removed', name, { breaking: true, path, breach: { type: 'unexported' } }),
    ),
  ];
  return assemble(context, material, found, breaks?.symbols);
}

async function read(file: ClassifiedFile, { repository }: RepositoryContext): Promise<Reading> {
  const { path, oldPath = path, status } = file;
  try {
    const [before = '', after = ''] = await Promise.all([
      status === 'added' ? '' : repository.before.read(oldPath),
      status === 'deleted' ? '' : repository.after.read(path),
    ]);
    return readingOf(file, Math.max(before.length, after.length) > MOST_CHARACTERS ? undefined : [before, after]);
  } catch {
    return readingOf(file);
  }
}

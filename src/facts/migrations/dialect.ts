import { posix } from 'node:path';
import type { Codebase } from '../../code/codebase.js';
import { foldersAbove } from '../../code/file-set.js';
import { namedDialects, PROJECT_FILES, type Sign, writtenDialects } from './dialect-signs.js';
import type { Versions } from './edits.js';
import type { Dialect } from './operation.js';
import { toolOf } from './read.js';

const FILES_OF_A_KIND = 8;

/**
 * The database of each migration in a series. A project that supports several may name one in a file's name, as in
 * `042_users.mysql.up.sql`, and a file of that migration that names none is then for all the others.
 */
export async function detectDialects(
  series: string,
  changed: Versions[],
  siblings: () => Promise<string[]>,
  code: Codebase,
): Promise<(path: string) => Dialect> {
  const isPlain = (path: string) => dialectInName(path) === undefined;
  const sql = changed.flatMap(({ path, before, after }) =>
    toolOf(path) === 'sql' && isPlain(path) ? (after ?? before ?? []) : [],
  );
  const usual = await detectUsualDialect(series, sql, async () => (await siblings()).filter(isPlain), code);
  const overridden = new Set(changed.flatMap(({ path }) => (dialectInName(path) === usual ? stemOf(path) : [])));
  return (path) => dialectInName(path) ?? (overridden.has(stemOf(path)) ? 'other' : usual);
}

function dialectInName(path: string): Dialect | undefined {
  const tags = posix.basename(path).split('.').slice(1, -1);
  return namedDialects(tags.filter((tag) => /^[a-z]+\d?$/i.test(tag)).join(' '))[0];
}

function stemOf(path: string): string {
  return path.replace(/(\.[a-z]+\d?)+$/i, '');
}

/**
 * Each sign narrows the choice until one is left: the folder's name, the SQL itself, the nearest configuration, and
 * then the SQL of earlier migrations.
 */
async function detectUsualDialect(
  series: string,
  sql: string[],
  siblings: () => Promise<string[]>,
  code: Codebase,
): Promise<Dialect> {
  async function* signs(): AsyncGenerator<Sign> {
    yield namedDialects(series);
    yield* sql.map(writtenDialects);
    yield* configuredDialects(series, code);
    yield* (
      await readAll(
        code,
        (await siblings()).filter((path) => /sql$/i.test(path)),
      )
    ).map(writtenDialects);
  }

  let possible: Sign = [];
  for await (const sign of signs()) {
    const narrowed = possible.length === 0 ? sign : possible.filter((dialect) => sign.includes(dialect));
    if (narrowed.length > 0) possible = narrowed;
    if (possible.length === 1) break;
  }
  // Beside another database, SQLite is for development and tests.
  const [first, second] = possible.length > 1 ? possible.filter((dialect) => dialect !== 'sqlite') : possible;
  if (first) return second ? 'other' : first;
  return sql.length > 0 ? 'postgres' : 'other';
}

async function* configuredDialects(series: string, code: Codebase): AsyncGenerator<Sign> {
  const paths = (await code.files()).all;
  const folders = foldersAbove(`${series}/file`).map((folder) => (folder === '.' ? '' : `${folder}/`));
  const kinds = PROJECT_FILES.map(({ path, line }) => ({ line, files: paths.filter((each) => path.test(each)) }));
  for (const folder of folders) {
    for (const { line, files } of kinds) {
      const inFolder = files.filter((path) => path.startsWith(folder) && belongsTo(path.slice(folder.length)));
      const lines = (await readAll(code, inFolder)).flatMap((text) => text.split('\n'));
      yield namedDialects(
        lines.filter((text) => text.length < 500 && !/^\s*(#|\/\/)/.test(text) && line.test(text)).join('\n'),
      );
    }
  }
}

/** A file deeper down, or a manifest in another folder, is that of another package. */
function belongsTo(relative: string): boolean {
  return /^([^/]+|(config|meta|prisma|schema|db|src)\/[^/]+|[^/]+\/settings(\/\w+)?\.py)$/.test(relative);
}

function readAll(code: Codebase, paths: string[]): Promise<string[]> {
  return Promise.all(paths.slice(0, FILES_OF_A_KIND).map(async (path) => (await code.read(path)) ?? ''));
}

import type { Codebase } from '../../../code/codebase.js';
import { lex } from '../../../code/lexer.js';
import { groupBy } from '../../../helpers/groups.js';
import type { ClassifiedFile } from '../../../model/evidence.js';
import type { MigrationGap } from '../../../model/migrations.js';
import type { RepositoryContext } from '../../collector.js';
import { listSeries, nameOf } from '../layout.js';
import { toolOf } from '../read.js';

interface Link {
  path: string;
  id: string;
  parents: string[];
  /** The migrations that it squashes. */
  replaces: string[];
  /** It starts a branch on purpose. */
  isBranch?: boolean;
}

/** The names of Flyway, golang-migrate and Rails, which all refuse a version that two files have. */
const VERSIONED = [/\/V(\d[\d._]*?)__[^/.]+\.sql$/, /\/(\d+)_[^/.]+\.up\.sql$/, /migrate\/(\d+)_[^/]+\.rb$/];

/** Two migrations that each want to come next, as when two branches add one. */
export async function findForks(
  series: string,
  files: ClassifiedFile[],
  { code }: RepositoryContext,
): Promise<MigrationGap[]> {
  const tool = toolOf(files[0]?.path ?? '');
  const isChanged = (path: string) => files.some((file) => file.path === path);
  if (tool === 'django' || tool === 'alembic') {
    const heads = await headsOf(series, code.after);
    if (heads.length < 2 || heads.length <= (await headsOf(series, code.before)).length) return [];
    const path = heads.findLast(isChanged) ?? files[0]?.path ?? series;
    return [{ type: 'two-heads', tool, path, others: heads.filter((head) => head !== path) }];
  }
  if (!files.some(({ path }) => versionOf(path) !== undefined)) return [];
  const twins = await twinsIn(series, code.after);
  // A folder that had twins before is run by something that allows them.
  if (twins.length === 0 || (await twinsIn(series, code.before)).length > 0) return [];
  return twins.flatMap((paths): MigrationGap[] => {
    const path = paths.findLast(isChanged);
    return path ? [{ type: 'same-version', path, others: paths.filter((other) => other !== path) }] : [];
  });
}

function versionOf(path: string): string | undefined {
  const digits = VERSIONED.map((pattern) => pattern.exec(`/${path}`)?.[1]).find(Boolean);
  return digits?.replaceAll('_', '.').replace(/\b0+(?=\d)/g, '');
}

async function twinsIn(series: string, code: Codebase): Promise<string[][]> {
  const byVersion = groupBy(await listSeries(series, code), versionOf);
  return [...byVersion].flatMap(([version, paths]) => (version !== undefined && paths.length > 1 ? [paths] : []));
}

/** The migrations that no other follows. None where the project keeps branches, or where several seem to come first. */
async function headsOf(series: string, code: Codebase): Promise<string[]> {
  const paths = (await code.files()).inFolder(series).filter((path) => /\/[^_~][^/]*\.py$/.test(path));
  const read = await Promise.all(paths.map(async (path) => readLink(path, (await code.read(path)) ?? '')));
  const links = read.filter((link) => link !== undefined);
  if (
    links.some(({ isBranch }) => isBranch) ||
    links.filter(({ parents }) => parents.length === 0).length >
      1 + links.filter(({ replaces }) => replaces.length > 0).length
  )
    return [];
  const squashes = new Map(links.flatMap(({ id, replaces }) => replaces.map((old) => [old, id])));
  const current = links.filter(({ id }) => !squashes.has(id));
  const followed = new Set(current.flatMap(({ parents }) => parents.map((parent) => squashes.get(parent) ?? parent)));
  return current.filter(({ id }) => !followed.has(id)).map(({ path }) => path);
}

function readLink(path: string, text: string): Link | undefined {
  const code = lex(path, text).without('comment');
  const assigned = (name: string) =>
    new RegExp(String.raw`^[ \t]*${name}(?::[^=\n]*)? ?= ?(\[[^\]]*\]|\((?:[^()]|\([^()]*\))*\)|.*)`, 'm').exec(
      code,
    )?.[1] ?? '';
  const stringsOf = (name: string) =>
    Array.from(assigned(name).matchAll(/["']([^"']+)["']/g), (match) => match[1] ?? '');
  const [revision] = stringsOf('revision');
  if (revision)
    return {
      path,
      id: revision,
      parents: stringsOf('down_revision'),
      replaces: [],
      isBranch: stringsOf('branch_labels').length > 0,
    };
  if (!/^class Migration\b/m.test(code)) return undefined;
  // Each entry is a pair of an app and a name.
  const app = path.split('/').at(-3);
  const own = (name: string) => stringsOf(name).filter((_, index, all) => index % 2 === 1 && all[index - 1] === app);
  return {
    path,
    id: nameOf(path),
    parents: own('dependencies'),
    replaces: own('replaces'),
    isBranch: own('run_before').length > 0,
  };
}

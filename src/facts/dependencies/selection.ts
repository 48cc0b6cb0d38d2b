import { posix } from 'node:path';
import { manifestFormatOf } from '../../code/packages/formats.js';
import { compareText } from '../../helpers/text.js';
import type { RepositoryContext } from '../collector.js';
import type { ManifestPair } from './declarations.js';
import { lockFormatOf } from './formats.js';
import { isRead, type Sides } from './sides.js';
import { findMembers } from './workspace.js';

const MOST_LOCKFILES = 100;
const MOST_MANIFESTS = 3000;

/** The changed lockfiles, and the manifests whose dependencies may have moved. */
export async function selectFiles({ concerned, skip }: RepositoryContext, sides: Sides) {
  const limit = (paths: string[], most: number, what: string) => {
    if (paths.length > most) skip(`only the first ${most} of ${paths.length} ${what} were read`);
    return paths.slice(0, most);
  };
  const paths = concerned.map(({ path }) => path);
  const lockfiles = limit(paths.filter(lockFormatOf), MOST_LOCKFILES, 'lockfiles');
  const changed = limit(paths.filter(manifestFormatOf), MOST_MANIFESTS, 'changed manifests');
  const [edited, members] = await Promise.all([
    keep(changed, (path) => changesRequirements(path, sides)),
    Promise.all(lockfiles.map((path) => findAffectedMembers(path, sides))),
  ]);
  // A changed manifest that is gone from its old path is handled under its new one.
  const present = new Set(paths);
  const candidates = new Set([
    ...edited,
    ...members.flat().filter((path) => present.has(path) || !sides.touches(path)),
  ]);
  const manifests = await keep(
    limit([...candidates], MOST_MANIFESTS, 'manifests'),
    async (path) => !(await isCompiled(path, sides)),
  );
  return { lockfiles, manifests: manifests.sort(compareText) };
}

/** Names what could not be read, where the change touches it or depends on it. Tests keep broken files on purpose. */
export function reportFailures({ concerned, skip }: RepositoryContext, sides: Sides, pairs: ManifestPair[]): void {
  const fixtures = new Set(concerned.filter(({ kind }) => kind === 'test').map(({ path }) => path));
  const needed = new Set(pairs.map(({ after }) => after?.workspace?.lockfile));
  for (const [path, reason] of [...sides.failures()].sort(([a], [b]) => compareText(a, b))) {
    if (!fixtures.has(path) && (sides.touches(path) || needed.has(path))) skip(reason, path);
  }
}

/** A workspace can have hundreds of members, and a bump seldom reaches more than a few. */
async function findAffectedMembers(lockfile: string, sides: Sides): Promise<string[]> {
  const formerPath = sides.formerPath(lockfile);
  const [before, after] = await Promise.all([sides.before.lock(formerPath), sides.after.lock(lockfile)]);
  const members = [...(await findMembers(formerPath, sides.before)), ...(await findMembers(lockfile, sides.after))];
  if (formerPath !== lockfile || !isRead(before) || !isRead(after) || !before.entryOf) return members;
  return members.filter((path) => {
    const folder = posix.relative(`/${posix.dirname(lockfile)}`, `/${posix.dirname(path)}`);
    return folder === '' || before.entryOf?.(folder) !== after.entryOf?.(folder);
  });
}

/** An edit to scripts or metadata needs no lockfile. */
async function changesRequirements(path: string, sides: Sides): Promise<boolean> {
  const formerPath = sides.formerPath(path);
  const readings = await Promise.all([sides.before.manifest(formerPath), sides.after.manifest(path)]);
  const [before, after] = readings.map((reading) =>
    JSON.stringify(isRead(reading) ? [reading.requirements, reading.terms] : [[], undefined]),
  );
  return before !== after || formerPath !== path;
}

/** A requirements.txt is only a lockfile where a requirements.in stands beside it. */
async function isCompiled(path: string, sides: Sides): Promise<boolean> {
  return path.endsWith('.txt') && (await sides.after.manifest(path.replace(/\.txt$/, '.in'))) !== undefined;
}

async function keep(paths: string[], test: (path: string) => Promise<boolean>): Promise<string[]> {
  const verdicts = await Promise.all(paths.map(test));
  return paths.filter((_, index) => verdicts[index]);
}

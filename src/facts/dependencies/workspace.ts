import { posix } from 'node:path';
import { manifestFormatOf } from '../../code/packages/formats.js';
import type { Manifest } from '../../code/packages/manifest.js';
import { isVendored } from '../../code/paths/roles.js';
import type { Lock, Member } from './documents.js';
import { lockFormatOf } from './formats.js';
import { isRead, type Side, type Sides } from './sides.js';

/** The lockfile that serves a manifest. */
export interface Workspace {
  lockfile: string;
  lock: Lock | 'unreadable';
  /** The manifests beside the lockfile. */
  roots: Manifest[];
  member: Member;
}

/** The lockfile beside the manifest, or the nearest one above whose workspace includes it. */
export async function findWorkspace(
  path: string,
  manifest: Manifest,
  side: Side,
  sides: Sides,
): Promise<Workspace | undefined> {
  const format = manifestFormatOf(path);
  const names = format?.lockfiles?.(posix.basename(path)) ?? [];
  for (let folder = posix.dirname(path); ; folder = posix.dirname(folder)) {
    const member = { folder: posix.relative(`/${folder}`, `/${posix.dirname(path)}`) || '.', name: manifest.name };
    const found = await Promise.all(names.map((name) => openWorkspace(posix.join(folder, name), member, side)));
    const workspace = chooseAmong(
      found.filter((candidate) => candidate !== undefined),
      sides,
    );
    if (workspace && (await includes(workspace))) return workspace;
    if (folder === '.' || !format?.workspaces || manifest.standalone) return undefined;
  }
}

/** The paths of the manifests that a lockfile may serve. */
export async function findMembers(lockfile: string, side: Side): Promise<string[]> {
  const [lock, roots] = await Promise.all([side.lock(lockfile), readRoots(lockfile, side)]);
  const paths = rootPaths(lockfile);
  if (!isRead(lock)) return paths;
  const folder = posix.dirname(lockfile);
  const name = posix.basename(paths[0] ?? '');
  if (lock.folders) {
    return [
      ...paths,
      ...lock.folders.map((member) => posix.join(folder, member, name)).filter((path) => !/^(?:\.\.)?\//.test(path)),
    ];
  }
  if ((lock.memberNames?.length ?? 0) <= 1 && !roots.some(({ members }) => members?.length)) return paths;
  const prefix = folder === '.' ? '' : `${folder}/`;
  return [
    ...paths,
    ...(await side.list()).filter((path) => path.startsWith(prefix) && path.endsWith(`/${name}`) && !isVendored(path)),
  ];
}

async function openWorkspace(lockfile: string, member: Member, side: Side): Promise<Workspace | undefined> {
  const lock = await side.lock(lockfile);
  return lock && { lockfile, lock, member, roots: await readRoots(lockfile, side) };
}

/** Of several lockfiles in one folder, all but one are usually abandoned. */
function chooseAmong(candidates: Workspace[], sides: Sides): Workspace | undefined {
  const requested = candidates.find(({ lockfile, roots }) => roots[0]?.lockfile === posix.basename(lockfile));
  if (requested && !requested.lockfile.endsWith('package-lock.json')) return requested;
  return candidates.find(({ lockfile }) => sides.touches(lockfile)) ?? requested ?? candidates[0];
}

async function includes({ lock, roots, member }: Workspace): Promise<boolean> {
  if (member.folder === '.') return true;
  if (isRead(lock) && (lock.folders?.includes(member.folder) || lock.memberNames?.includes(member.name ?? '')))
    return true;
  // pnpm reads the members from its own file, which comes last, and not from package.json.
  const globs = (roots.findLast(({ members }) => members)?.members ?? []).map((glob) =>
    glob.replace(/^(!?)\.\//, '$1').replace(/\/$/, ''),
  );
  if (globs.length === 0) return false;
  const { default: picomatch } = await import('picomatch');
  const matches = (glob: string) => glob !== '' && picomatch.isMatch(member.folder, glob);
  return (
    globs.some((glob) => !glob.startsWith('!') && matches(glob)) &&
    !globs.some((glob) => glob.startsWith('!') && matches(glob.slice(1)))
  );
}

async function readRoots(lockfile: string, side: Side): Promise<Manifest[]> {
  return (await Promise.all(rootPaths(lockfile).map(side.manifest))).filter((reading) => isRead(reading));
}

function rootPaths(lockfile: string): string[] {
  const names = lockFormatOf(lockfile)?.manifests(posix.basename(lockfile)) ?? [];
  return names.map((name) => posix.join(posix.dirname(lockfile), name));
}

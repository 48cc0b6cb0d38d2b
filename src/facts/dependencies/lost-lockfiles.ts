import { posix } from 'node:path';
import { foldersAbove } from '../../code/file-set.js';
import { addedLines } from '../../helpers/hunks.js';
import type { LostLockfile } from '../../model/dependencies.js';
import type { ClassifiedFile } from '../../model/evidence.js';
import type { ManifestPair } from './declarations.js';
import { lockFormatOf } from './formats.js';
import type { Side } from './sides.js';

/** Lockfiles of package managers that we do not read, by the manifest that they serve. */
const OTHER_LOCKFILES = new Map([
  ['package.json', ['bun.lockb', 'deno.lock']],
  ['pyproject.toml', ['pdm.lock', 'pixi.lock', 'pylock.toml', 'requirements.lock']],
]);
const LOCKING_OFF = /\b(?:package-lock|lockfile) *[=:] *false/;

/** The deleted lockfiles whose manifests still have dependencies, and now have nothing that pins them. */
export async function findLostLockfiles(
  pairs: ManifestPair[],
  files: ClassifiedFile[],
  side: Side,
): Promise<LostLockfile[]> {
  const lost: LostLockfile[] = [];
  for (const { path: lockfile } of files.filter(({ kind, status }) => kind === 'lockfile' && status === 'deleted')) {
    const unpinned = pairs.find(
      ({ before, after }) =>
        before?.workspace?.lockfile === lockfile && !after?.workspace && after?.declarations.some(({ kind }) => !kind),
    );
    if (!unpinned || files.some((file) => isDeliberate(lockfile, file))) continue;
    const others = OTHER_LOCKFILES.get(posix.basename(unpinned.path)) ?? [];
    const paths = await side.list();
    if (others.some((name) => paths.includes(posix.join(posix.dirname(lockfile), name)))) continue;
    lost.push({ manifest: unpinned.path, lockfile, command: lockFormatOf(lockfile)?.command ?? '' });
  }
  return lost;
}

/** The change brings another lockfile, ignores this one or turns locking off. */
function isDeliberate(lockfile: string, file: ClassifiedFile): boolean {
  if (!foldersAbove(lockfile).includes(posix.dirname(file.path))) return false;
  if (file.kind === 'lockfile') return file.status === 'added';
  const lines = addedLines(file).map(({ text }) => text.trim());
  if (posix.basename(file.path) !== '.gitignore')
    return file.kind !== 'docs' && lines.some((line) => LOCKING_OFF.test(line));
  return lines.some((line) => /^[^#!].*lock/.test(line) && lockfile.endsWith(line.replace(/.*[/*]/, '')));
}

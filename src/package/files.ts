import {
  accessSync,
  constants,
  lstatSync,
  mkdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmdirSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, sep } from 'node:path';

/** One character for each byte, so that what we do not touch is written back as it was. Undefined if it is no file. */
export function readBytes(path: string): string | undefined {
  return isFile(path) ? readFileSync(path, 'latin1') : undefined;
}

/** The reverse of `readBytes`. An existing file keeps its mode, and a link stays a link. */
export function writeBytes(path: string, bytes: string, modeIfNew?: number): void {
  const content = Buffer.from(bytes, 'latin1');
  if (isFile(path)) writeAtomically(realpathSync(path), content, statSync(path).mode);
  else writeAtomically(path, content, modeIfNew);
}

/** The same for text, as UTF-8. */
export function writeText(path: string, text: string): void {
  writeBytes(path, Buffer.from(text).toString('latin1'));
}

/** True for a broken link too. */
export function isPresent(path: string): boolean {
  return attempt(() => lstatSync(path)) !== undefined;
}

export function isFile(path: string): boolean {
  return attempt(() => statSync(path).isFile()) ?? false;
}

export function isFolder(path: string): boolean {
  return attempt(() => statSync(path).isDirectory()) ?? false;
}

export function isExecutable(path: string): boolean {
  return isFile(path) && (attempt(() => accessSync(path, constants.X_OK) ?? true) ?? false);
}

export function isInside(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way.split(sep)[0] !== '..' && !isAbsolute(way);
}

export function removeIfEmpty(folder: string): void {
  attempt(() => rmdirSync(folder));
}

/** With forward slashes, which the shell of Git for Windows needs, and relative where it lies under `root`. */
export function portablePath(path: string, root?: string): string {
  return (root && isInside(root, path) ? relative(root, path) || '.' : path).replaceAll(sep, '/');
}

function attempt<Result>(action: () => Result): Result | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

/** Readers see the old file or the new one, never a part. Synchronous, so that no signal handler runs in between. */
export function writeAtomically(path: string, content: string | Uint8Array, mode?: number): void {
  const temporary = `${path}.${process.pid}.tmp`;
  mkdirSync(dirname(path), { recursive: true });
  try {
    writeFileSync(temporary, content, { mode });
    renameSync(temporary, path);
  } catch (error) {
    rmSync(temporary, { force: true });
    throw error;
  }
}

/** Follows the symlinks of as much of the path as exists. */
export function realPathOf(path: string): string {
  return (
    attempt(() => realpathSync(path)) ??
    (dirname(path) === path ? path : join(realPathOf(dirname(path)), basename(path)))
  );
}

/** For a cache or a note that the next run can do without: the git directory may be read-only, or the disk full. */
export function writeIfPossible(path: string, content: string | Uint8Array): void {
  attempt(() => writeAtomically(path, content));
}

/** Makes an empty file, and says whether this process was the one to do so. */
export function createOnce(path: string): boolean {
  try {
    writeFileSync(path, '', { flag: 'wx' });
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EEXIST') return false;
    throw error;
  }
}

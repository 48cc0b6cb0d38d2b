import { posix } from 'node:path';
import { groupBy } from '../helpers/groups.js';
import { lazy } from '../helpers/lazy.js';
import { nameOf } from '../helpers/paths.js';

export interface FileSet {
  all: string[];
  has(path: string): boolean;
  hasFolder(path: string): boolean;
  /** The paths directly in a folder, which is `.` at the top. */
  inFolder(folder: string): string[];
  /** The paths with this base name. */
  named(name: string): string[];
}

export function indexFiles(paths: string[]): FileSet {
  const known = new Set(paths);
  const byFolder = lazy(() => groupBy(paths, (path) => posix.dirname(path)));
  const byName = lazy(() => groupBy(paths, nameOf));
  const folders = lazy(() => new Set([...byFolder().values()].flatMap(([path]) => foldersAbove(path))));
  return {
    all: paths,
    has: (path) => known.has(path),
    hasFolder: (path) => folders().has(path),
    inFolder: (folder) => byFolder().get(folder) ?? [],
    named: (name) => byName().get(name) ?? [],
  };
}

/** A file's folder and those above it, nearest first, ending with `.`. */
export function foldersAbove(path: string): string[] {
  const folder = posix.dirname(path);
  return folder === '.' || folder === '/' ? ['.'] : [folder, ...foldersAbove(folder)];
}

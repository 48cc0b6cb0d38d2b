import { existsSync, realpathSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { ChangeFactsError } from '../../model/errors.js';

/** A path from the config, which comes with the repository and so may not reach outside it, even by a symlink. */
export function resolveInside(root: string, path: string, key: string): string {
  const real = realPathOf(resolve(root, path));
  const inside = relative(realpathSync(root), real);
  if (inside.split(sep)[0] === '..' || isAbsolute(inside)) {
    throw new ChangeFactsError('INVALID_CONFIG', `${key}: ${path} lies outside the repository.`);
  }
  // Git reads meaning into the names of its files, and its config can hold credentials.
  if (/(^|[\\/])\.git[\\/]/i.test(inside) && !/\.(md|txt|mustache)$/i.test(inside)) {
    throw new ChangeFactsError('INVALID_CONFIG', `${key}: a file under .git must end in .md.`);
  }
  return real;
}

/** Follows the symlinks of as much of the path as exists. */
export function realPathOf(path: string): string {
  if (existsSync(path)) return realpathSync(path);
  return dirname(path) === path ? path : join(realPathOf(dirname(path)), basename(path));
}

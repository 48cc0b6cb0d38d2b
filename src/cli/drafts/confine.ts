import { relative, resolve } from 'node:path';
import { ChangeFactsError } from '../../model/errors.js';
import { isInside, realPathOf } from '../../package/files.js';

/** A path from the config, which comes with the repository and so may not reach outside it, even by a symlink. */
export function resolveInside(root: string, path: string, key: string): string {
  const real = realPathOf(resolve(root, path));
  if (!isInside(realPathOf(root), real)) {
    throw new ChangeFactsError('INVALID_CONFIG', `${key}: ${path} lies outside the repository.`);
  }
  // Git reads meaning into the names of its files, and its config can hold credentials.
  if (/(^|[\\/])\.git[\\/]/i.test(relative(realPathOf(root), real)) && !/\.(md|txt|mustache)$/i.test(real)) {
    throw new ChangeFactsError('INVALID_CONFIG', `${key}: a file under .git must end in .md.`);
  }
  return real;
}

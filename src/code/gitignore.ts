import { posix } from 'node:path';
import type { Codebase } from './codebase.js';
import { foldersAbove } from './file-set.js';

/** By the tree's own `.gitignore` files. `git check-ignore` would read the work tree's, and the user's too. */
export function isGitIgnored(path: string, codebase: Codebase): Promise<boolean> {
  return codebase.remember(`ignored ${path}`, async () => {
    const { default: ignore } = await import('ignore');
    const verdicts = foldersAbove(path).map(async (folder) => {
      const patterns = await codebase.read(posix.join(folder, '.gitignore'));
      const relative = folder === '.' ? path : path.slice(folder.length + 1);
      const rules = ignore({ ignorecase: false, allowRelativePaths: true }).add(patterns ?? '');
      return rules.ignores(relative) || rules.ignores(`${relative}/`);
    });
    return (await Promise.all(verdicts)).includes(true);
  });
}

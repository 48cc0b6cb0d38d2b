import { cpSync, existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import type { Location } from './locate.js';

/** The copy is one whole index. In a sparse checkout git would refuse a new file outside the cone. */
const SETTINGS = ['-c', 'core.splitIndex=false', '-c', 'core.sparseCheckout=false', '-c', 'index.sparse=false'];

/** `git diff` sees untracked files only once the index lists them, so they are listed in a throwaway copy. */
export async function withUntrackedListed<Result>(
  { git, root, gitDirectory, commonDirectory }: Location,
  use: (copy: { env: Record<string, string>; settings: string[] }) => Promise<Result>,
): Promise<Result> {
  const folder = mkdtempSync(join(tmpdir(), 'change-facts-'));
  const remove = () => rmSync(folder, { recursive: true, force: true });
  process.once('exit', remove);
  try {
    // Listing a file stores the empty blob, and the git directory may be read-only.
    const env = { GIT_INDEX_FILE: join(folder, 'index'), GIT_OBJECT_DIRECTORY: folder };
    const objects = resolve(root, process.env.GIT_OBJECT_DIRECTORY ?? join(commonDirectory, 'objects'));
    mkdirSync(join(folder, 'info'));
    writeFileSync(join(folder, 'info', 'alternates'), `${objects}\n`);
    const index = resolve(root, process.env.GIT_INDEX_FILE ?? join(gitDirectory, 'index'));
    // Git rereads the files that are as new as the index, so the copy keeps its time.
    if (existsSync(index)) cpSync(index, env.GIT_INDEX_FILE, { preserveTimestamps: true });
    await git.text([...SETTINGS, 'add', '--all', '--intent-to-add', '--ignore-errors'], { env, alsoOk: 1 });
    return await use({ env, settings: SETTINGS });
  } finally {
    process.off('exit', remove);
    remove();
  }
}

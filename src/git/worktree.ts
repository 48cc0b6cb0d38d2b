import { cpSync, existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import type { Location } from './locate.js';

/** `git diff` sees untracked files only once the index lists them, so they are listed in a throwaway copy. */
export async function withUntrackedListed<Result>(
  { git, root, gitDirectory }: Location,
  use: (env: Record<string, string>) => Promise<Result>,
): Promise<Result> {
  const folder = mkdtempSync(join(tmpdir(), 'change-facts-'));
  const remove = () => rmSync(folder, { recursive: true, force: true });
  process.once('exit', remove);
  try {
    const env = { GIT_INDEX_FILE: join(folder, 'index') };
    const index = resolve(root, process.env.GIT_INDEX_FILE ?? join(gitDirectory, 'index'));
    // Git rereads the files that are as new as the index, so the copy keeps its time.
    if (existsSync(index)) cpSync(index, env.GIT_INDEX_FILE, { preserveTimestamps: true });
    const args = ['-c', 'core.splitIndex=false', 'add', '--all', '--intent-to-add', '--ignore-errors'];
    await git.text(args, { env, alsoOk: 1 });
    return await use(env);
  } finally {
    process.off('exit', remove);
    remove();
  }
}

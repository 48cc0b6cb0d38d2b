import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { shellWord } from '../helpers/text.js';
import { packagePath } from './paths.js';

const RUNNERS = { 'pnpm-lock.yaml': 'pnpm exec', 'bun.lock': 'bun run', 'bun.lockb': 'bun run' };

/** What the user types to run it. Neither a project's own copy nor the one that pre-commit keeps is on their PATH. */
export function commandIn(...folders: string[]): string {
  const has = (path: string) => folders.some((folder) => existsSync(join(folder, path)));
  if (has('node_modules/.bin/change-facts'))
    return `${Object.entries(RUNNERS).find(([lockfile]) => has(lockfile))?.[1] ?? 'npx --no --'} change-facts`;
  if (process.versions.pnp) return 'yarn change-facts';
  if (!process.env.PRE_COMMIT && !process.env.PRE_COMMIT_REMOTE_NAME && !process.env.PRE_COMMIT_TO_REF)
    return 'change-facts';
  return [process.execPath, packagePath('bin', 'change-facts.cjs')].map(shellWord).join(' ');
}

import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { shellWord } from '../helpers/text.js';
import { packagePath } from './paths.js';

/** By the package manager that started us. A lockfile does not show that its program is on this machine. */
const RUNNERS = new Map(Object.entries({ pnpm: 'pnpm exec', bun: 'bun run' }));

/** What the user types to run it. Neither a project's own copy nor the one that pre-commit keeps is on their PATH. */
export function commandIn(...folders: string[]): string {
  if (folders.some((folder) => existsSync(join(folder, 'node_modules', '.bin', 'change-facts'))))
    return `${RUNNERS.get(process.env.npm_config_user_agent?.split('/')[0] ?? '') ?? 'npx --no --'} change-facts`;
  if (process.versions.pnp) return 'yarn change-facts';
  if (!process.env.PRE_COMMIT && !process.env.PRE_COMMIT_REMOTE_NAME && !process.env.PRE_COMMIT_TO_REF)
    return 'change-facts';
  return [process.execPath, packagePath('bin', 'change-facts.cjs')].map(shellWord).join(' ');
}

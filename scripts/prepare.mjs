import { execSync, spawnSync } from 'node:child_process';
import { existsSync, realpathSync } from 'node:fs';
import { join, sep } from 'node:path';

const root = join(import.meta.dirname, '..');

// A global install from git runs this without having installed the tools that build the package.
if (!existsSync(join(root, 'node_modules', 'esbuild'))) {
  execSync('npm ci --global=false --include=dev --ignore-scripts', { cwd: root, stdio: ['ignore', 2, 2] });
}

await import('./build.mjs');

if (isDevelopersInstall()) {
  const env = { ...process.env, npm_lifecycle_event: 'prepare' };
  spawnSync(process.execPath, ['bin/change-facts.cjs', 'install'], { cwd: root, env, stdio: 'inherit' });
}

/** npm also runs `prepare` to pack, and in the temporary clone of a git dependency, which pacote marks. */
function isDevelopersInstall() {
  const { INIT_CWD = root, npm_command, _PACOTE_NO_PREPARE_ } = process.env;
  const startedHere = (realpathSync(INIT_CWD) + sep).startsWith(root + sep);
  const isPacking = npm_command === 'pack' || npm_command === 'publish';
  return existsSync(join(root, '.git')) && startedHere && !isPacking && !_PACOTE_NO_PREPARE_;
}

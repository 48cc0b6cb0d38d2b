import { execFileSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { bundle, ROOT } from '../build/bundle.mjs';

/**
 * The engine's internals for a measuring script, straight from `src`; the wasm comes from the last build.
 * `exportsSource` adds more, as in `export { x } from './src/x.js';`.
 */
export async function loadEngine(exportsSource = '') {
  const outfile = join(ROOT, 'dist', 'lib', `script-${process.pid}.cjs`);
  const contents = `export { withRepositoryAnalysis } from './src/engine/repository.js';
    export { DEFAULT_CONFIG } from './src/model/config.js';
    ${exportsSource}`;
  await bundle({ stdin: { contents, resolveDir: ROOT, loader: 'ts' }, outfile });
  try {
    return createRequire(import.meta.url)(outfile);
  } finally {
    rmSync(outfile);
  }
}

/** The ids of a clone's last non-merge commits, newest first. */
export function recentCommits(clone, count = 300) {
  const args = ['-C', clone, 'rev-list', '--no-merges', `--max-count=${count}`, 'HEAD'];
  return execFileSync('git', args, { encoding: 'utf8', maxBuffer: 2 ** 28 })
    .split('\n')
    .filter(Boolean);
}

/**
 * Lends one commit's analysis to `use`, with the default config. Gives undefined where the clone lacks the commit's
 * objects. `only` names the collectors to run.
 */
export async function analyzeCommit(engine, clone, rev, use = (analysis) => analysis, only = undefined) {
  try {
    return await engine.withRepositoryAnalysis(
      { kind: 'commit', rev },
      { cwd: clone, config: engine.DEFAULT_CONFIG, only },
      use,
    );
  } catch (error) {
    if (error.code === 'UNKNOWN_BASE' || /unable to read|bad object|promisor/.test(error.message)) return undefined;
    throw error;
  }
}

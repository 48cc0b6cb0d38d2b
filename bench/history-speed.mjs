// What history and the suggestion add to the analysis of a staged change, as multiples of an empty Node start.
// usage: node bench/history-speed.mjs CLONE [--commits 5] [--rounds 15]      CLONE is only read
import { copyFileSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { bundle, ROOT } from '../scripts/build/bundle.mjs';
import { findChanges } from './speed/changes.mjs';
import { git, median, run, timeSideBySide } from './speed/timing.mjs';

const PROBE = `import { COLLECTORS } from './src/engine/collectors.js';
  import { withRepositoryAnalysis } from './src/engine/repository.js';
  const [source, ...without] = process.argv.slice(2);
  const only = Object.keys(COLLECTORS).filter((key) => !without.includes(key));
  withRepositoryAnalysis(JSON.parse(source), { cwd: process.cwd(), only }, () => {});`;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { commits: { type: 'string', default: '5' }, rounds: { type: 'string', default: '15' } },
});
const folder = mkdtempSync(join(tmpdir(), 'change-facts-bench-'));
const [clone, empty, behind] = ['clone', 'empty.cjs', 'behind'].map((name) => join(folder, name));
const cache = join(clone, '.git', 'change-facts', 'history.cache');
const launcher = join(import.meta.dirname, 'history', 'launch.cjs');
const probe = join(ROOT, 'dist', 'lib', `script-${process.pid}.cjs`);

try {
  writeFileSync(empty, '');
  await bundle({ stdin: { contents: PROBE, resolveDir: ROOT, loader: 'ts' }, outfile: probe, minify: true });
  git(folder, 'clone', '--quiet', '--shared', resolve(positionals[0] ?? '.'), clone);
  const changes = findChanges(clone, Number(values.commits));
  const table = {};
  for (const kind of ['Source', 'Docs only']) {
    const results = changes[kind].map(timeChange);
    const added = (name) => median(results.map((times) => (times[name] - times.neither) / times.empty)).toFixed(2);
    if (results.length > 0) table[kind] = { history: added('history'), 'history and suggestion': added('both') };
  }
  console.table(table);
} finally {
  rmSync(folder, { recursive: true, force: true });
  rmSync(probe, { force: true });
}

/** The cache is one commit behind, as it is when someone makes one commit after another. */
function timeChange(stage) {
  stage();
  analyze({ kind: 'commit', rev: 'HEAD' });
  copyFileSync(cache, behind);
  const without = (...keys) => {
    copyFileSync(behind, cache);
    analyze({ kind: 'staged' }, keys);
  };
  const jobs = {
    empty: () => run(clone, [process.execPath, empty]),
    both: () => without(),
    history: () => without('commitMessage'),
    neither: () => without('commitMessage', 'history'),
  };
  return timeSideBySide(jobs, Number(values.rounds));
}

function analyze(source, without = []) {
  run(clone, [process.execPath, launcher, probe, join(folder, 'compiled'), JSON.stringify(source), ...without]);
}

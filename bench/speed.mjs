// Times the installed hooks and `--staged` beside an empty Node script, and beside secretlint and fallow if on PATH.
// usage: npm run bench -- [CLONE...] [--only kinds|percentiles] [--beside LAUNCHER]
//   kinds        each kind of change in the first clone: [--commits 7] [--rounds 9]
//   percentiles  the commit hook on the latest commits of all clones: [--last 240]
// A clone is only read; the default is this repository. LAUNCHER is another build's bin/change-facts.cjs.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { findChanges } from './speed/changes.mjs';
import { reportPercentiles } from './speed/percentiles.mjs';
import { git, LAUNCHER, median, run, timeSideBySide } from './speed/timing.mjs';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    commits: { type: 'string', default: '7' },
    rounds: { type: 'string', default: '9' },
    last: { type: 'string', default: '240' },
    only: { type: 'string' },
    beside: { type: 'string' },
  },
});
if (![undefined, 'kinds', 'percentiles'].includes(values.only)) throw new Error('--only takes kinds or percentiles');
const sources = positionals.length > 0 ? positionals : ['.'];
const launchers = { 'this build': LAUNCHER, ...(values.beside && { beside: resolve(values.beside) }) };
const rounds = Number(values.rounds);
const folder = mkdtempSync(join(tmpdir(), 'change-facts-bench-'));
const clone = join(folder, 'clone');
const [empty, message, rules] = ['empty.cjs', 'message', 'secretlintrc.json'].map((name) => join(folder, name));
const hook = (name) => join(clone, '.git', 'hooks', name);
const emptyScript = () => run(clone, [process.execPath, empty]);

try {
  writeFileSync(empty, '');
  if (values.only !== 'percentiles') reportKinds();
  if (values.only !== 'kinds') reportPercentiles(sources, Number(values.last), { folder, empty, launchers });
} finally {
  rmSync(folder, { recursive: true, force: true });
}

function reportKinds() {
  writeFileSync(rules, JSON.stringify({ rules: [{ id: '@secretlint/secretlint-rule-preset-recommend' }] }));
  git(folder, 'clone', '--quiet', '--shared', resolve(sources[0]), clone);
  run(clone, [process.execPath, LAUNCHER, 'install']);
  for (const [kind, changes] of Object.entries(findChanges(clone, Number(values.commits)))) {
    report(
      kind,
      changes.map((stage) => {
        stage();
        return timeStaged(kind === 'Source');
      }),
    );
  }
  mkdirSync(join(clone, '.git', 'rebase-merge'));
  const rebased = () => run(clone, [hook('prepare-commit-msg'), message, 'message']);
  report('Each commit of a rebase', [timeSideBySide({ empty: emptyScript, 'commit hook': rebased }, rounds)]);
}

function timeStaged(withPeers) {
  const base = git(clone, 'rev-parse', 'HEAD');
  const tip = git(clone, 'commit-tree', git(clone, 'write-tree'), '-p', base, '-m', 'Pushed');
  git(clone, 'update-ref', 'refs/remotes/origin/bench', base);
  const commit = (editor, ...origin) => {
    writeFileSync(message, '\n# Changes to be committed:\n#\tmodified: file\n');
    run(clone, [hook('prepare-commit-msg'), message, ...origin], { env: { GIT_EDITOR: editor } });
  };
  const refs = `refs/heads/bench ${tip} refs/heads/bench ${base}\n`;
  const jobs = {
    empty: emptyScript,
    'commit hook, -m': () => commit(':', 'message'),
    'commit hook, editor': () => commit('vi'),
    'push hook': () => run(clone, [hook('pre-push'), 'origin', 'origin'], { input: refs, ok: [0, 1] }),
    '--staged': () => run(clone, [process.execPath, LAUNCHER, '--staged']),
  };
  return { ...timeSideBySide(jobs, rounds), ...(withPeers && timeSideBySide(findPeers(), 3)) };
}

function findPeers() {
  const paths = git(clone, 'diff', '--cached', '--name-only', '--diff-filter=d').split('\n');
  const commands = {
    secretlint: ['secretlint', '--secretlintrc', rules, ...paths],
    'fallow review': ['fallow', 'review', '--base', 'HEAD'],
  };
  const present = Object.entries(commands).filter(
    ([, [program]]) => run(clone, [program, '--version'], { ok: [0, null] }).status === 0,
  );
  return Object.fromEntries(present.map(([name, command]) => [name, () => run(clone, command, { ok: [0, 1] })]));
}

function report(kind, results) {
  console.log(`\n${kind}: ${results.length > 0 ? `median of ${results.length}` : 'no such commit among the last 300'}`);
  for (const name of Object.keys(results[0] ?? {})) {
    const milliseconds = median(results.map((times) => times[name])).toFixed(0);
    const ratio = median(results.map((times) => times[name] / times.empty)).toFixed(2);
    console.log(`  ${name.padEnd(22)}${milliseconds.padStart(6)} ms${ratio.padStart(8)}×`);
  }
}

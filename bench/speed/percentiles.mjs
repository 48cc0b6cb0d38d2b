import { mkdirSync, renameSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { isDocsCommit, isSourceCommit, listCommits } from './changes.mjs';
import { git, median, millisecondsOf, run } from './timing.mjs';

const HOOK = ['hook', 'prepare-commit-msg', '/dev/null', 'message'];
/** A slow run may have met a busy moment, so this share of the slowest commits is timed twice more. */
const REPEATED = 0.06;

/** Times the commit hook, as `git commit -m` calls it, on the latest commits of each clone. */
export function reportPercentiles(sources, count, { folder, empty, launchers }) {
  const commits = sources.flatMap((source, index) => {
    const clone = join(folder, `replay-${index}`);
    git(folder, 'clone', '--quiet', '--shared', '--no-checkout', resolve(source), clone);
    const latest = listCommits(clone, Math.ceil(count / sources.length));
    // Oldest first, so that each finds the caches as the commit before it left them.
    return latest.reverse().map((commit) => ({ ...commit, clone, project: basename(resolve(source)), runs: [] }));
  });
  const names = Object.keys(launchers);

  function time({ clone, id, runs }) {
    // The hook reads the index, so no work tree is needed.
    git(clone, 'read-tree', id);
    git(clone, 'update-ref', 'HEAD', `${id}^`);
    const times = { empty: millisecondsOf(() => run(clone, [process.execPath, empty])) };
    for (const name of names) times[name] = timeHook(clone, name, launchers[name]);
    runs.push(times);
  }

  for (const [index, commit] of commits.entries()) {
    if (commit.clone !== commits[index - 1]?.clone) time({ ...commit, runs: [] });
    time(commit);
  }
  const emptyTime = median(commits.map(({ runs }) => runs[0].empty));
  const ratioOf = ({ runs }, name) => median(runs.map((times) => times[name])) / emptyTime;
  const slowestFirst = (name) => commits.toSorted((a, b) => ratioOf(b, name) - ratioOf(a, name));
  const slowest = new Set(names.flatMap((name) => slowestFirst(name).slice(0, Math.ceil(commits.length * REPEATED))));
  for (const commit of commits.filter((each) => slowest.has(each))) for (let i = 0; i < 2; i++) time(commit);

  const row = (label, cells) => console.log(`  ${label.padEnd(44)}${cells.map((cell) => cell.padStart(12)).join('')}`);
  function percentile(label, chosen, share) {
    const at = (name) => chosen.map((each) => ratioOf(each, name)).sort((a, b) => a - b)[rank(share, chosen.length)];
    if (chosen.length > 0)
      row(
        label,
        names.map((name) => `${at(name).toFixed(1)}×`),
      );
  }
  const [docs, source] = [isDocsCommit, isSourceCommit].map((fits) => commits.filter(({ paths }) => fits(paths)));
  console.log(`\nCommit hook, -m, on ${commits.length} commits; an empty script takes ${emptyTime.toFixed(0)} ms`);
  row('', names);
  percentile(`Docs commit, median of ${docs.length}`, docs, 0.5);
  percentile(`Source commit, median of ${source.length}`, source, 0.5);
  percentile('Median of all', commits, 0.5);
  percentile('95th percentile', commits, 0.95);
  percentile('Worst', commits, 1);
  console.log('\nThe slowest');
  for (const commit of slowestFirst(names[0]).slice(0, 12))
    percentile(`${commit.project} ${commit.id.slice(0, 8)}, ${commit.paths.length} files`, [commit], 1);
}

/** Each build keeps caches of its own, or it would find the other's out of date. */
function timeHook(clone, name, launcher) {
  const [used, kept] = ['change-facts', name].map((each) => join(clone, '.git', each));
  mkdirSync(kept, { recursive: true });
  renameSync(kept, used);
  const time = millisecondsOf(() => run(clone, [process.execPath, launcher, ...HOOK], { env: { GIT_EDITOR: ':' } }));
  renameSync(used, kept);
  return time;
}

function rank(share, count) {
  return Math.ceil(share * count) - 1;
}

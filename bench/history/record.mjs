import { execFileSync } from 'node:child_process';
import { engine } from './engine.mjs';

const COMMITS = 300;
const WINDOW = engine.MOST_COMMITS;

/** What the history collectors start from, for each of a clone's last non-merge commits whose objects are there. */
export async function recordClone(clone) {
  const git = engine.openGit(clone);
  try {
    const lines = (await git.text(['rev-list', '--parents', `--max-count=${10 * WINDOW}`, 'HEAD'])).trim().split('\n');
    const graph = lines.map((line) => line.split(' '));
    const wanted = graph.filter((ids) => ids.length === 2).slice(0, COMMITS);
    const ancestors = wanted.map(([, parent]) => findAncestors(graph, parent));
    const log = await engine
      .openLog(git, '/nonexistent', (subject) => subject)
      .describe([...new Set([wanted[0][0], ...ancestors.flat(), ...wanted.map(([id]) => id)])]);
    const byId = new Map(log.map((commit) => [commit.id, commit]));
    const blobs = engine.openBlobs(git);
    const commits = [];
    for (const [index, [id, parent]] of wanted.entries()) {
      const trees = { before: engine.commitTree(git, blobs, parent), after: engine.commitTree(git, blobs, id) };
      const facts = await readFacts(clone, parent, id, trees);
      const past = ancestors[index].map((ancestor) => byId.get(ancestor));
      if (facts) commits.push({ id, parent, subject: byId.get(id).subject, past, ...facts });
    }
    return commits;
  } finally {
    git.close();
  }
}

function findAncestors(graph, base) {
  const reached = new Set([base]);
  const found = [];
  for (const [id, ...parents] of graph) {
    if (!reached.has(id)) continue;
    for (const parent of parents) reached.add(parent);
    if (parents.length < 2 && found.push(id) === WINDOW) break;
  }
  return found;
}

async function readFacts(clone, parent, id, trees) {
  const args = ['-C', clone, ...engine.DIFF_SETTINGS, 'diff-tree', ...engine.DIFF_FLAGS, parent, id];
  let patch;
  try {
    patch = execFileSync('git', args, { encoding: 'utf8', maxBuffer: 2 ** 28, stdio: 'pipe' });
  } catch {
    return undefined;
  }
  const config = engine.DEFAULT_CONFIG;
  const changed = patch === '' ? [] : engine.readPatchText(patch, () => {}).files;
  const files = await engine.classifyFiles(changed, config, trees.after);
  const { symbols } = await engine.gatherFromRepository({ files, config, skipped: [] }, trees, { only: ['symbols'] });
  return { files: files.map((file) => (file.kind === 'lockfile' ? { ...file, hunks: [] } : file)), symbols };
}

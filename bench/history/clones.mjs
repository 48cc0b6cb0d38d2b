import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { engine } from './engine.mjs';
import { recordClone } from './record.mjs';

/**
 * Yields each clone's last commits, each with `contextFor(files)` for a collector.
 * Parsing is the slow part, so a `keep` folder holds its results for the next run.
 */
export async function* readClones(clones, keep) {
  for (const clone of clones) {
    const name = basename(clone);
    const git = engine.openGit(clone);
    const blobs = engine.openBlobs(git);
    const recorded = await readRecorded(clone, keep && join(keep, `${name}.v8`));
    const commits = recorded.map((commit) => ({
      ...commit,
      contextFor: (files = commit.files) => createContext(commit, files, (rev) => engine.commitTree(git, blobs, rev)),
    }));
    try {
      yield { name, commits };
    } finally {
      git.close();
    }
  }
}

async function readRecorded(clone, path) {
  if (path && existsSync(path)) return deserialize(readFileSync(path));
  const commits = await recordClone(clone);
  if (path) {
    mkdirSync(join(path, '..'), { recursive: true });
    writeFileSync(path, serialize(commits));
  }
  return commits;
}

/** The commit stands alone, as if made on the default branch. */
function createContext({ id, parent, past, symbols }, files, openTree) {
  const { COLLECTORS, DEFAULT_CONFIG } = engine;
  return {
    files,
    concerned: files.filter(COLLECTORS.history.concerns),
    config: DEFAULT_CONFIG,
    skip: () => {},
    need: async (collector) => (collector === COLLECTORS.symbols ? symbols : collector.empty),
    repository: {
      before: openTree(parent),
      after: openTree(id),
      history: { read: async () => engine.followRenames(past) },
      earlierOnBranch: async () => [],
    },
  };
}

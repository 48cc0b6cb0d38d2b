import { SUBMODULE_MODE } from '../helpers/hunks.js';
import { lazy } from '../helpers/lazy.js';
import type { Repository, Tree } from '../model/change.js';
import { findCurrentBranch, findParentBranch } from './branches.js';
import { readCommitDiffs } from './commit-diffs.js';
import { openHistory } from './history.js';
import type { Location } from './locate.js';
import type { Section } from './patch/header.js';
import { findBase, type Plan } from './plan.js';
import { isBlobId } from './publications.js';
import { findDefaultBranch, findFormerFork, findMergeBase, readMessages } from './revisions.js';
import { commitTree, indexTree, type KnownBlobs, workTree } from './trees.js';

interface Opening {
  location: Location;
  plan: Plan;
  /** The base, or the empty tree. */
  from: string;
  files: Section[];
  configuredBase: string | undefined;
}

/** What collectors may ask about the repository around a change. Nothing runs until they do. */
export function openRepository({ location, plan, from, files, configuredBase }: Opening): Repository {
  const { git, blobs, root, gitDirectory, commonDirectory } = location;
  const oldBlobs: KnownBlobs = new Map();
  const newBlobs: KnownBlobs = new Map();
  for (const { path, oldPath, oid, oldOid, mode } of files) {
    if (mode === SUBMODULE_MODE) continue;
    if (isBlobId(oldOid)) oldBlobs.set(oldPath ?? path, oldOid);
    if (isBlobId(oid)) newBlobs.set(path, oid);
  }

  function openAfter(): Tree {
    if (plan.head) return commitTree(git, blobs, plan.head, newBlobs);
    return plan.worktree ? workTree(location) : indexTree(git, blobs, newBlobs);
  }

  const forkPoint = lazy(async () => {
    if (!plan.base) return undefined;
    const defaultBranch = await (configuredBase ? findBase(git, configuredBase) : findDefaultBranch(git));
    if (!defaultBranch) return undefined;
    const fork = await findMergeBase(git, defaultBranch, plan.base);
    // A commit of the past is judged by what was shared when it was written.
    const former = plan.head && fork === plan.base ? await findFormerFork(git, defaultBranch, plan.head) : undefined;
    return former ? findMergeBase(git, former, plan.base) : fork;
  });

  return {
    root,
    gitDirectory,
    commonDirectory,
    before: commitTree(git, blobs, from, oldBlobs),
    after: openAfter(),
    history: openHistory(git, plan.base, commonDirectory),
    shared: lazy(async () => {
      const fork = await forkPoint();
      return fork ? commitTree(git, blobs, fork) : undefined;
    }),
    earlierOnBranch: lazy(async () => {
      const fork = await forkPoint();
      if (!fork || fork === from) return [];
      const paths = await git.text(['diff-tree', '-r', '-z', '--name-only', '--diff-filter=d', fork, from, '--']);
      return paths.split('\0').slice(0, -1);
    }),
    uncommitted: lazy(async () => {
      const args = ['status', '--porcelain', '-z', '--untracked-files=all', '--no-renames', '--ignore-submodules'];
      const entries = (await git.text(args).catch(() => undefined))?.split('\0').slice(0, -1);
      return entries && { tree: workTree(location), paths: entries.map((entry) => entry.slice(3)) };
    }),
    branch: () => findCurrentBranch(git),
    stackedOn: () => findParentBranch(git, plan.commits ?? []),
    commitDiffs: (ids) => readCommitDiffs(git, ids).catch(() => undefined),
    commits: lazy(() => readMessages(git, plan.commits ?? (plan.head ? [{ id: plan.head, parents: [] }] : []))),
  };
}

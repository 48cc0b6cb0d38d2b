import { join } from 'node:path';
import type { Skipped, Source } from '../model/change.js';
import { ChangeFactsError } from '../model/errors.js';
import type { RepositorySource } from '../model/source.js';
import { readTextFile } from '../package/decode.js';
import { BRANCH_PREFIX } from './branches.js';
import type { Location } from './locate.js';
import {
  type CommitNode,
  findCommit,
  findDefaultBranch,
  findMergeBase,
  firstParentOf,
  listCommits,
  resolveCommit,
} from './revisions.js';
import type { Git } from './run.js';

/** A source, resolved to commits. */
export interface Plan {
  kind: Source['kind'];
  /** Null where the change starts from nothing. */
  base: string | null;
  /** Null for the index or the work tree. */
  head: string | null;
  /** The change ends in the work tree, untracked files included. */
  worktree?: boolean;
  /** Further lines of work that the change joins; what it took over from them is not its own. */
  otherBases?: string[];
  /** The commits to examine one by one, newest first. */
  commits?: CommitNode[];
  /** The local branch or notes ref that holds the commits, where it is not the one checked out. */
  ref?: string | undefined;
  /** The annotated tags that are pushed too. */
  tags?: { id: string; name: string; commit: string }[];
  skipped?: Skipped[];
}

type BranchSource = { kind: 'branch'; base?: string; worktree?: boolean; head?: string };

/** The public sources, and those that only the hooks ask for. */
export type ChangeSource =
  RepositorySource | BranchSource | { kind: 'amend' } | { kind: 'merging' } | { kind: 'push'; plan: Plan };

export async function planChange(location: Location, source: ChangeSource, configuredBase?: string): Promise<Plan> {
  const { git, head } = location;
  switch (source.kind) {
    case 'staged':
      return { kind: 'staged', base: head, head: null };
    case 'worktree':
      return { kind: 'worktree', base: head, head: null, worktree: true };
    case 'amend':
      return { kind: 'staged', base: head && (await firstParentOf(git, head)), head: null };
    case 'merging': {
      const otherBases = readTextFile(join(location.gitDirectory, 'MERGE_HEAD'))?.match(/\w+/g) ?? [];
      return { kind: 'staged', base: head, head: null, otherBases };
    }
    case 'commit': {
      const commit = await resolveCommit(git, source.rev);
      return { kind: 'commit', base: await firstParentOf(git, commit), head: commit };
    }
    case 'range':
      return planRange(git, source.range);
    case 'branch':
      return planBranchSource(location, source, configuredBase);
    case 'push':
      return source.plan;
    default:
      throw new ChangeFactsError('USAGE', 'the source must be of kind staged, worktree, commit, range or branch');
  }
}

async function planRange(git: Git, range: string): Promise<Plan> {
  const [, left, dots, right] = /^(.*?)(\.{2,3})(.*)$/.exec(range) ?? [];
  if (!dots) throw new ChangeFactsError('USAGE', `--range takes A..B or A...B; for one commit use --commit ${range}`);
  const [from, head] = await Promise.all([resolveCommit(git, left || 'HEAD'), resolveCommit(git, right || 'HEAD')]);
  const base = dots === '..' ? from : await forkPoint(git, from, head, left || 'HEAD');
  return { kind: 'range', base, head, commits: await listCommits(git, [head], [from]) };
}

async function planBranchSource(location: Location, source: BranchSource, configured?: string): Promise<Plan> {
  // A base that moves with HEAD is no branch, and would hide the very commit that sets it.
  const configuredBase = /^(?:HEAD|@)(?:$|[~^])/.test(configured ?? '') ? undefined : configured;
  if (source.worktree) return planWholeWork(location, source.base, configuredBase);
  const plan = await planBranch(location.git, source.base ?? configuredBase, source.head ?? 'HEAD');
  if (source.base || !configuredBase || plan.commits?.length) return plan;
  return {
    ...plan,
    skipped: [{ check: 'branch', reason: `the config's base, ${configuredBase}, already holds all of it` }],
  };
}

async function planBranch(git: Git, givenBase: string | undefined, tip: string): Promise<Plan> {
  const name = givenBase ?? (await findDefaultBranch(git));
  const from = name && (await findBase(git, name));
  if (!name || !from) {
    const cause = name ? `the base ${name} does not exist here` : 'no default branch was found';
    throw new ChangeFactsError('UNKNOWN_BASE', `${cause}; fetch it, or name the base with --base REV`);
  }
  const head = await resolveCommit(git, tip);
  const [base, commits] = await Promise.all([forkPoint(git, from, head, name), listCommits(git, [head], [from])]);
  return { kind: 'branch', base, head, commits };
}

/** The branch since its base, with everything uncommitted. */
async function planWholeWork({ git, head }: Location, givenBase?: string, configuredBase?: string): Promise<Plan> {
  if (!head) return { kind: 'branch', base: null, head: null, worktree: true };
  const branch = await planBranch(git, givenBase ?? (await findBaseOfWork(git, configuredBase)), head);
  return { ...branch, head: null, worktree: true, commits: branch.commits?.length ? branch.commits : undefined };
}

/** The default branch. On that branch itself, or where there is none, the upstream or else HEAD. */
async function findBaseOfWork(git: Git, configuredBase: string | undefined): Promise<string> {
  const fullName = (rev: string) => git.ask(['rev-parse', '--verify', '--quiet', '--symbolic-full-name', rev]);
  const shortName = (ref: string | undefined) => ref?.replace(BRANCH_PREFIX, '');
  const [base, current] = await Promise.all([configuredBase ?? findDefaultBranch(git), fullName('HEAD')]);
  if (base && shortName(await fullName(base)) !== shortName(current)) return base;
  return (await fullName('@{upstream}')) ?? 'HEAD';
}

/** A CI checkout has `origin/main` but no `main`. */
export async function findBase(git: Git, name: string): Promise<string | undefined> {
  return (await findCommit(git, name)) ?? findCommit(git, `origin/${name}`);
}

async function forkPoint(git: Git, from: string, head: string, name: string): Promise<string> {
  const base = await findMergeBase(git, from, head);
  if (base) return base;
  throw new ChangeFactsError(
    'UNKNOWN_BASE',
    `the change shares no history with ${name}; in a shallow clone, run: git fetch --unshallow`,
  );
}

import { ChangeFactsError } from '../model/errors.js';
import type { Git } from './run.js';

export interface CommitNode {
  id: string;
  parents: string[];
}

export const USUAL_DEFAULTS = ['main', 'master', 'trunk', 'develop'];

export async function resolveCommit(git: Git, rev: string): Promise<string> {
  const id = await findCommit(git, rev);
  if (id) return id;
  throw new ChangeFactsError('UNKNOWN_REVISION', `${rev} names no commit here; check its spelling, or fetch it`);
}

export async function findCommit(git: Git, rev: string): Promise<string | undefined> {
  if (/^[-^]/.test(rev)) return undefined;
  // A search such as `:/fix` would take a suffix for part of its text.
  return git.ask(['rev-parse', '--verify', '--quiet', rev.startsWith(':/') ? rev : `${rev}^{commit}`]);
}

/** Null for a root commit. */
export async function firstParentOf(git: Git, commit: string): Promise<string | null> {
  const parent = await findCommit(git, `${commit}^`);
  if (parent) return parent;
  // Git presents the oldest commit of a shallow clone as a root; only the raw object tells them apart.
  if (!/^tree \w+\nparent /.test(await git.text(['cat-file', 'commit', commit]))) return null;
  throw new ChangeFactsError('UNKNOWN_BASE', 'this shallow clone lacks the parent commit; run: git fetch --deepen=1');
}

export function findMergeBase(git: Git, a: string, b: string): Promise<string | undefined> {
  return git.ask(['merge-base', a, b]);
}

/** Where the branch that `commit` was written on left `mainline`, if a merge has since brought it in. */
export async function findFormerFork(git: Git, mainline: string, commit: string): Promise<string | undefined> {
  if ((await findMergeBase(git, mainline, commit)) !== commit) return undefined;
  const later = await git.text(['rev-list', '--first-parent', '--parents', mainline, `^${commit}`, '--']);
  const [, fork] = later.trim().split('\n').at(-1)?.split(' ') ?? [];
  return fork === commit ? undefined : fork;
}

export function emptyTree(git: Git): Promise<string> {
  return git.text(['hash-object', '-t', 'tree', '--stdin'], { input: '' }).then((id) => id.trim());
}

/**
 * The commits that `tips` reach and `excluded` do not, newest first, none before its children. With `most`, they go by
 * date alone, which spares git a walk to the end.
 */
export async function listCommits(git: Git, tips: string[], excluded: string[], most?: number): Promise<CommitNode[]> {
  if (tips.length === 0) return [];
  const input = [...tips, ...excluded.map((id) => `^${id}`), ''].join('\n');
  const order = most ? `--max-count=${most}` : '--topo-order';
  const output = await git.text(['rev-list', order, '--parents', '--stdin', '--'], { input });
  const lines = output.split('\n').slice(0, -1);
  return lines.map((line) => {
    const [id = '', ...parents] = line.split(' ');
    return { id, parents };
  });
}

/** A remote's HEAD, else a branch with a usual name. Remotes come first, as a local copy may be stale or ahead. */
export async function findDefaultBranch(git: Git): Promise<string | undefined> {
  const names = ['HEAD', ...USUAL_DEFAULTS];
  const patterns = [
    ...names.map((name) => `refs/remotes/*/${name}`),
    ...USUAL_DEFAULTS.map((name) => `refs/heads/${name}`),
  ];
  const refs = (await git.text(['for-each-ref', '--format=%(refname)', ...patterns])).split('\n').filter(Boolean);
  const places = ['refs/remotes/origin/', 'refs/remotes/upstream/', 'refs/remotes/', 'refs/heads/'];
  const rank = (ref: string) =>
    places.findIndex((place) => ref.startsWith(place)) * names.length + names.indexOf(ref.replace(/.*\//, ''));
  return refs.sort((a, b) => rank(a) - rank(b))[0];
}

export async function readMessages(git: Git, commits: CommitNode[]): Promise<{ id: string; message: string }[]> {
  const ids = commits.filter((commit) => commit.parents.length < 2).map((commit) => `${commit.id}\n`);
  if (ids.length === 0) return [];
  const args = ['rev-list', '--no-walk=unsorted', '--stdin', '--encoding=UTF-8', '--format=%B%x00'];
  const records = (await git.text(args, { input: ids.join('') })).split('\0').slice(0, -1);
  return records.map((record) => {
    const [, id = '', message = ''] = /^\s*commit (\w+)\n(.*)$/s.exec(record) ?? [];
    return { id, message: message.trim() };
  });
}

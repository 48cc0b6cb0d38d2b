import type { CommitNode } from './revisions.js';
import type { Git } from './run.js';

export const BRANCH_PREFIX = /^refs\/(?:heads|remotes\/[^/]+)\//;

export async function findCurrentBranch(git: Git): Promise<string | undefined> {
  return (await git.ask(['symbolic-ref', '--quiet', 'HEAD']))?.replace(BRANCH_PREFIX, '');
}

/** The nearest other branch that ends among the commits, which are newest first. */
export async function findParentBranch(git: Git, commits: CommitNode[]) {
  const format = '--format=%(objectname) %(refname) %(upstream)';
  const listing = await git.text(['for-each-ref', format, 'refs/heads', 'refs/remotes']);
  const refs = listing.split('\n').map((line) => {
    const [id, ref = '', upstream = ''] = line.split(' ');
    return {
      id,
      name: ref.replace(BRANCH_PREFIX, ''),
      upstream: upstream.startsWith('refs/remotes/') ? upstream : '',
      ref,
    };
  });
  // What was pushed of the branch itself is not another branch.
  const own = refs.filter(({ id }) => id === commits[0]?.id);
  const others = refs.filter(({ name }) => name !== 'HEAD' && !own.some((each) => each.name === name));
  const isOwnUpstream = (ref: string, name: string) =>
    own.some(({ upstream }) => upstream === ref) && !others.some((each) => each.ref === `refs/heads/${name}`);
  const tips = new Map(others.filter(({ ref, name }) => !isOwnUpstream(ref, name)).map(({ id, name }) => [id, name]));
  const tip = commits.find(({ id }) => tips.has(id));
  if (!tip) return undefined;
  const parentsOf = new Map(commits.map(({ id, parents }) => [id, parents]));
  const reached = new Set([tip.id]);
  for (const id of reached) for (const parent of parentsOf.get(id) ?? []) reached.add(parent);
  return { name: tips.get(tip.id) ?? '', commits: [...reached] };
}

import type { Skipped } from '../model/change.js';
import { counted } from '../model/text.js';
import { isNullId } from './diff-options.js';
import { describeObjects } from './objects.js';
import type { Plan } from './plan.js';
import { type CommitNode, listCommits } from './revisions.js';
import type { Git } from './run.js';

export interface PushedRef {
  name: string;
  local: string;
  remote: string;
}

export interface Outgoing {
  /** One for each ref that publishes commits; no commit is in two. */
  plans: { ref: string; plan: Plan }[];
  skipped: Skipped[];
}

/** Works out what a push publishes. `remote` is a remote's name or a URL. */
export async function findOutgoing(git: Git, remote: string, refs: PushedRef[]): Promise<Outgoing> {
  const outgoing: Outgoing = { plans: [], skipped: [] };
  const updates = refs.filter((ref) => !isNullId(ref.local));
  if (updates.length === 0) return outgoing;
  const peel = (id: string) => `${id}^{commit}`;
  const [commits, tracked] = await Promise.all([
    describeObjects(
      git,
      refs.flatMap((ref) => [peel(ref.local), peel(ref.remote)]),
    ),
    listTrackedTips(git, remote),
  ]);
  const known = [...tracked, ...refs.flatMap((ref) => commits.get(peel(ref.remote))?.id ?? [])];

  // A tag's commits belong to the branch that is pushed with it.
  const isTag = (ref: PushedRef) => Number(ref.name.startsWith('refs/tags/'));
  for (const ref of updates.sort((a, b) => isTag(a) - isTag(b))) {
    const tip = commits.get(peel(ref.local))?.id;
    if (!tip) {
      outgoing.skipped.push({ check: 'secrets', reason: `${ref.name} points at no commit` });
      continue;
    }
    let news = await listCommits(git, [tip], known);
    if (tracked.length === 0 && news.length > 0) news = await withoutOtherRemotes(git, news, known, outgoing.skipped);
    known.push(tip);
    if (news.length > 0) outgoing.plans.push({ ref: ref.name, plan: await planPush(git, tip, news) });
  }
  return outgoing;
}

/** The commits that the remote had when we last spoke to it. */
async function listTrackedTips(git: Git, remote: string): Promise<string[]> {
  const tipsOf = async (name: string) =>
    (await git.text(['for-each-ref', '--format=%(objectname)', `refs/remotes/${name}/`])).split('\n').filter(Boolean);
  const tips = await tipsOf(remote);
  if (tips.length > 0) return tips;
  const urls = (await git.ask(['config', '--get-regexp', String.raw`^remote\..*\.(push)?url$`]))?.split('\n') ?? [];
  const name = urls.find((line) => line.endsWith(` ${remote}`))?.match(/^remote\.(\S+)\.\w+ /)?.[1];
  return name ? tipsOf(name) : [];
}

/**
 * Nothing tells what a remote that was never fetched has. With work of one's own on top of another remote's commits it
 * is most likely a fork, which has those. A push of nothing but such commits makes a new copy, and all are examined.
 */
async function withoutOtherRemotes(git: Git, all: CommitNode[], known: string[], skipped: Skipped[]) {
  const own = await listCommits(git, [all[0]?.id ?? '', '--not', '--remotes'], known);
  if (own.length === 0 || own.length === all.length) return all;
  const count = counted(all.length - own.length, 'commit');
  skipped.push({
    check: 'secrets',
    reason: `${count} that another remote has; fetch this remote to tell what it lacks`,
  });
  return own;
}

/** After a merge the new commits start from several places, and the net change is what is new against them all. */
async function planPush(git: Git, head: string, commits: CommitNode[]): Promise<Plan> {
  const parentsOf = new Map(commits.map((commit) => [commit.id, commit.parents]));
  let bases = [...new Set(commits.flatMap((commit) => commit.parents).filter((id) => !parentsOf.has(id)))];
  if (bases.length > 1) bases = (await git.text(['merge-base', '--independent', ...bases])).trim().split('\n');
  let start: string | undefined = head;
  while (start && parentsOf.has(start)) start = parentsOf.get(start)?.[0];
  const base = bases.find((id) => id === start) ?? bases[0] ?? null;
  return { kind: 'push', base, head, otherBases: bases.filter((id) => id !== base), commits };
}

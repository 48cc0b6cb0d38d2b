import type { Skipped } from '../model/change.js';
import { isNullId } from './diff-options.js';
import type { Location } from './locate.js';
import { describeObjects } from './objects.js';
import type { Plan } from './plan.js';
import { findRemoteTips, type PushedRef, type Remote } from './remote-tips.js';
import { type CommitNode, listCommits } from './revisions.js';
import type { Git } from './run.js';

export interface Outgoing {
  /** One for each ref that publishes commits; no commit is in two. */
  plans: { ref: string; plan: Plan }[];
  /** Commits that were published before, and are scanned because this remote may lack them. */
  doubted: Set<string>;
  skipped: Skipped[];
}

/** A remote that is ahead of us usually refuses the push, so it is not worth a scan of the whole history. */
const MOST_DOUBTED_WHEN_BEHIND = 300;

/** Works out what a push publishes, in one walk for all its refs. */
export async function findOutgoing(location: Location, remote: Remote, refs: PushedRef[]): Promise<Outgoing> {
  const { git } = location;
  const updates = refs.filter((ref) => !isNullId(ref.local));
  if (updates.length === 0) return { plans: [], doubted: new Set(), skipped: [] };
  const names = refs.flatMap((ref) => [ref.local, `${ref.local}^{commit}`, `${ref.remote}^{commit}`]);
  const [objects, tracked] = await Promise.all([
    describeObjects(git, names),
    findRemoteTips(location, remote, updates),
  ]);
  const commitOf = (id: string) => objects.get(`${id}^{commit}`)?.id;

  const tips = updates.flatMap((ref) => commitOf(ref.local) ?? []);
  const known = [...tracked.trusted, ...refs.flatMap((ref) => commitOf(ref.remote) ?? [])];
  const fresh = await listCommits(git, tips, [...known, ...tracked.doubted]);
  const isBehind = updates.some((ref) => !isNullId(ref.remote) && !commitOf(ref.remote));
  const most = isBehind ? fresh.length + MOST_DOUBTED_WHEN_BEHIND : undefined;
  const lacking = tracked.doubted.length > 0 ? await listCommits(git, tips, known, most) : [];
  const unclaimed = new Map([...fresh, ...lacking].map((commit) => [commit.id, commit]));
  const order = new Map([...unclaimed.keys()].map((id, index) => [id, index]));
  const outgoing: Outgoing = { plans: [], doubted: new Set([...order.keys()].slice(fresh.length)), skipped: [] };
  if (lacking.length === most) {
    const reason = `older commits, which the remote may no longer have; it holds commits that you have not fetched`;
    outgoing.skipped.push({ check: 'secrets', reason });
  }

  // A tag's commits belong to the branch that is pushed with it.
  const isTag = (ref: PushedRef) => Number(ref.name.startsWith('refs/tags/'));
  const tags: NonNullable<Plan['tags']> = [];
  for (const ref of updates.sort((a, b) => isTag(a) - isTag(b))) {
    const head = commitOf(ref.local);
    if (!head) {
      outgoing.skipped.push({ check: 'secrets', reason: `${ref.name} points at no commit` });
      continue;
    }
    const id = objects.get(ref.local)?.id ?? head;
    if (id !== head) tags.push({ id, name: ref.name.replace(/^refs\/tags\//, ''), commit: head });
    const commits = claim(head, unclaimed).sort((a, b) => (order.get(a.id) ?? 0) - (order.get(b.id) ?? 0));
    if (commits.length === 0) continue;
    const own = commits.filter((commit) => !outgoing.doubted.has(commit.id));
    const bases = await findBases(git, head, own.length > 0 ? own : commits);
    const elsewhere =
      head !== location.head && /^refs\/(?:heads|notes)\//.test(ref.localName) ? ref.localName : undefined;
    outgoing.plans.push({ ref: ref.name, plan: { kind: 'push', head, commits, ref: elsewhere, ...bases } });
  }

  // A tag on a published commit still publishes its own message.
  const [tag] = tags;
  if (tag && outgoing.plans.length === 0) {
    outgoing.plans.push({ ref: tag.name, plan: { kind: 'push', base: tag.commit, head: tag.commit, commits: [] } });
  }
  if (outgoing.plans[0]) outgoing.plans[0].plan.tags = tags;
  return outgoing;
}

/** Takes the commits that `tip` reaches out of `unclaimed`. */
function claim(tip: string, unclaimed: Map<string, CommitNode>): CommitNode[] {
  const claimed: CommitNode[] = [];
  const waiting = [tip];
  for (const id of waiting) {
    const commit = unclaimed.get(id);
    if (!commit) continue;
    unclaimed.delete(id);
    claimed.push(commit);
    waiting.push(...commit.parents);
  }
  return claimed;
}

/** After a merge the new commits start from several places, and the net change is what is new against them all. */
async function findBases(git: Git, head: string, commits: CommitNode[]): Promise<Pick<Plan, 'base' | 'otherBases'>> {
  const parentsOf = new Map(commits.map((commit) => [commit.id, commit.parents]));
  let bases = [...new Set(commits.flatMap((commit) => commit.parents).filter((id) => !parentsOf.has(id)))];
  if (bases.length > 1) bases = (await git.text(['merge-base', '--independent', ...bases])).trim().split('\n');
  let start: string | undefined = head;
  while (start && parentsOf.has(start)) start = parentsOf.get(start)?.[0];
  const base = bases.find((id) => id === start) ?? bases[0] ?? null;
  return { base, otherBases: bases.filter((id) => id !== base) };
}

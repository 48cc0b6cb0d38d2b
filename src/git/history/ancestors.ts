import { join } from 'node:path';
import { ChangeFactsError } from '../../model/errors.js';
import type { PastCommit, Redact } from '../../model/history.js';
import type { Git } from '../run.js';
import { type Ancestry, openCache } from './cache.js';
import { type Log, openLog } from './log.js';
import { followRenames } from './renames.js';

export const MOST_COMMITS = 500;

export async function readAncestors(
  git: Git,
  base: string,
  commonDirectory: string,
  redact: Redact,
): Promise<PastCommit[]> {
  const cache = openCache(commonDirectory);
  const known = cache.read();
  if (known?.tip === base) return followRenames(known.commits);
  try {
    const commits = await catchUp(openLog(git, join(commonDirectory, 'change-facts-absent'), redact), base, known);
    cache.write({ tip: base, commits });
    return followRenames(commits);
  } catch (error) {
    // A clone without old trees has no history to learn from, like a new repository.
    if (error instanceof ChangeFactsError) return [];
    throw error;
  }
}

async function catchUp(log: Log, base: string, known: Ancestry | undefined): Promise<Ancestry['commits']> {
  const newest = known ? await log.describe([base]) : [];
  // After an ordinary commit, git would list the new one and then just what it listed before.
  if (known && newest[0]?.parent === known.tip) return [...newest, ...known.commits].slice(0, MOST_COMMITS);

  const ids = await log.list(base, MOST_COMMITS);
  const byId = new Map([...newest, ...(known?.commits ?? [])].map((commit) => [commit.id, commit]));
  for (const commit of await log.describe(ids.filter((id) => !byId.has(id)))) byId.set(commit.id, commit);
  return ids.flatMap((id) => byId.get(id) ?? []);
}

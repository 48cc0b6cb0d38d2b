import { groupBy } from '../../helpers/groups.js';
import { endingOf, folderOf, nameOf } from '../../helpers/paths.js';
import type { PastCommit } from '../../model/history.js';

export type Rename = [from: string, to: string];

/** Gives the files of older commits the names that newer commits moved them to. */
export function followRenames(commits: (PastCommit & { renames?: Rename[] })[]): PastCommit[] {
  const latest = new Map<string, string>();
  const follow = (path: string) => latest.get(path) ?? path;
  const followAll = (paths: string[]) => (latest.size === 0 || paths.length === 0 ? paths : paths.map(follow));
  return commits.map(({ subject, added, edited, deleted, renames }) => {
    const commit = { subject, added: followAll(added), edited: followAll(edited), deleted: followAll(deleted) };
    if (renames) for (const [from, to] of renames.map(([from, to]): Rename => [from, follow(to)])) latest.set(from, to);
    return commit;
  });
}

const LIKENESSES = [
  nameOf,
  (path: string) => path.slice(0, path.length - endingOf(path).length),
  (path: string) => folderOf(path) + endingOf(path),
];

/** Files that were moved and edited at once: the only deleted and added pair that is alike in one of three ways. */
export function pairByName(deleted: string[], added: string[]): Rename[] {
  if (deleted.length === 0 || added.length === 0) return [];
  const renames: Rename[] = [];
  const paired = new Set<string>();
  const isFree = (path: string) => !paired.has(path);
  for (const keyOf of LIKENESSES) {
    const targets = groupBy(added.filter(isFree), keyOf);
    for (const [key, sources] of groupBy(deleted.filter(isFree), keyOf)) {
      const candidates = targets.get(key);
      if (sources.length > 1 || candidates?.length !== 1) continue;
      renames.push([sources[0], candidates[0]]);
      paired.add(sources[0]).add(candidates[0]);
    }
  }
  return renames;
}

import type { Publication } from '../../model/change.js';
import type { SecretHit } from '../../model/secrets.js';
import { shortId } from '../../model/text.js';
import type { Problem } from '../rule.js';

/** " in 576e498", or nothing for uncommitted work. */
export function inCommit({ commit }: Publication): string {
  return commit ? ` in ${shortId(commit)}` : '';
}

export function rebaseCommand(commit: string, rootCommit?: boolean): string {
  return `git rebase -i ${rootCommit ? '--root' : `${shortId(commit)}^`}`;
}

export const KEPT_BY_HISTORY = 'A later commit removes it, but history keeps it. ';

export function describeHit(hit: SecretHit): Pick<Problem, 'message' | 'identity' | 'path' | 'line' | 'commit'> {
  const { path, commit, name, mask, line, hash } = hit;
  return {
    message: `${name} added${inCommit(hit)} (${mask})`,
    identity: hash,
    path,
    line,
    ...(commit && { commit }),
  };
}

/** The paths whose last publication deletes them. */
export function deletedPaths(publications: Publication[]): Set<string> {
  const deleted = new Set<string>();
  for (const { path, status } of publications) {
    if (status === 'deleted') deleted.add(path);
    else deleted.delete(path);
  }
  return deleted;
}

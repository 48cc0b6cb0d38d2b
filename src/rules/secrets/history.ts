import { shellWord, shortId } from '../../helpers/text.js';
import type { Origin, Publication } from '../../model/change.js';
import type { SecretHit } from '../../model/secrets.js';
import type { Problem } from '../rule.js';

/** " in 576e498", or nothing for uncommitted work. */
export function inCommit({ commit }: Publication): string {
  return commit ? ` in ${shortId(commit)}` : '';
}

/** How to get at a commit in order to change it. */
export function rewriteCommand({ commit = '', rootCommit, mergeCommit, ref, tag }: Origin): string {
  const id = shortId(commit);
  if (tag) return `git tag --force --annotate ${shellWord(tag)} ${id}`;
  if (ref?.startsWith('refs/notes/')) {
    const command = rootCommit ? `-d ${shellWord(ref)}` : `${shellWord(ref)} ${id}~`;
    return `git update-ref ${command} (this drops that note and all later ones)`;
  }
  const branch = ref ? ` ${shellWord(ref.replace(/^refs\/heads\//, ''))}` : '';
  if (mergeCommit)
    return `git rebase -i --rebase-merges ${id}~${branch} (add the line "break" after that merge, and amend it)`;
  return `git rebase -i ${rootCommit ? '--root' : `${id}^`}${branch}`;
}

export const KEPT_BY_HISTORY = 'A later commit removes it, but history keeps it. ';

export function describeHit(hit: SecretHit): Pick<Problem, 'message' | 'identity' | 'path' | 'line' | 'commit'> {
  const { path, commit, name, mask, line, hash } = hit;
  return {
    message: `${name} added${whereIn(hit)} (${mask})`,
    identity: hash,
    ...(path && { path }),
    ...(!hit.part && { line }),
    ...(commit && { commit }),
  };
}

function whereIn(hit: SecretHit): string {
  if (hit.tag) return ` in the message of tag ${hit.tag}`;
  if (hit.part === 'message') return ` in the message of ${hit.commit ? shortId(hit.commit) : 'the commit'}`;
  return inCommit(hit) + (hit.part === 'name' ? ", in the file's name" : '');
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

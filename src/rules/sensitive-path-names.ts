import { isSensitivePath, sensitivityOf } from '../code/paths/sensitive.js';
import { groupBy } from '../helpers/groups.js';
import { shellWord } from '../helpers/text.js';
import type { ChangedFile, Publication } from '../model/change.js';
import type { Problem, Rule } from './rule.js';
import { judgeContent } from './secrets/content.js';
import { inCommit, KEPT_BY_HISTORY, rewriteCommand } from './secrets/history.js';
import { isForTrying, levelOf } from './secrets/level.js';

export const sensitivePathNames: Rule = {
  summary: 'A path looks like it holds credentials',
  check({ publications, files, secrets }) {
    const sensitive = groupBy(
      publications.filter(({ path }) => isSensitivePath(path)),
      ({ path }) => path,
    );
    if (sensitive.size === 0) return [];
    const netChanges = new Map(files.map((file) => [file.path, file]));
    const leaking = new Set(secrets.filter((hit) => levelOf(hit) === 'error').map((hit) => hit.path));
    const suspected = new Set(secrets.map((hit) => hit.path));
    return [...sensitive].flatMap(([path, versions]) =>
      judgeFile(versions, netChanges.get(path), leaking.has(path), suspected.has(path)),
    );
  },
};

function judgeFile(
  versions: Publication[],
  file: ChangedFile | undefined,
  leaks: boolean,
  suspected: boolean,
): Problem[] {
  const written = versions.filter(({ status }) => status !== 'deleted');
  const [first] = written;
  const sensitivity = first && sensitivityOf(first.path);
  if (!first || !sensitivity) return [];
  const isNew = isNewFile(first, file);
  // The net change shows a file's content only where no other version went before it.
  const content =
    file && file.status !== 'deleted' && written.length === 1 ? judgeContent(file, first, isNew) : undefined;
  // A file can be encrypted in part.
  if (content === 'harmless' && !suspected) return [];

  const { path, commit } = first;
  const isCredentialFile = sensitivity.level === 'credentials' && !isForTrying(path);
  const blocks = isNew && isCredentialFile && content !== 'public';
  if (!blocks && (leaks || (!isNew && (isForTrying(path) || sensitivity.level === 'usually-shared')))) return [];

  const removedLater = versions.at(-1)?.status === 'deleted';
  return [
    {
      message: `${sensitivity.name} ${isNew ? 'added' : 'changed'}${inCommit(first)}`,
      level: blocks ? 'error' : 'warning',
      help: blocks ? adviseRemoval(first, removedLater, leaks) : adviseCheck(first, removedLater),
      // Accepting edits of a tracked file, or a harmless new one, does not accept a credential file in its place.
      identity: blocks ? 'credentials' : 'suspect',
      path,
      ...(commit && { commit }),
    },
  ];
}

function isNewFile({ status }: Publication, file: ChangedFile | undefined): boolean {
  if (status === 'renamed') return !file?.oldPath || !isSensitivePath(file.oldPath);
  return status === 'added' || status === 'copied';
}

function adviseRemoval(version: Publication, removedLater: boolean, leaks: boolean): string {
  const { path, commit } = version;
  if (!commit) return `Keep it out of history. Add it to .gitignore, then: git rm --cached -- ${shellWord(path)}`;
  if (leaks) return 'Take the whole file out of that commit, not just the secret, and add it to .gitignore.';
  const consequence = removedLater ? KEPT_BY_HISTORY : 'Anyone who gets this commit can read it. ';
  return `${consequence}Replace its secrets, add it to .gitignore, then: ${rewriteCommand(version)}`;
}

function adviseCheck(version: Publication, removedLater: boolean): string {
  if (!version.commit) return 'Files of this name often hold secrets. Check that this one does not.';
  const consequence = removedLater ? KEPT_BY_HISTORY : 'Files of this name often hold secrets. ';
  return `${consequence}If it holds any, replace them, then: ${rewriteCommand(version)}`;
}

import { sensitivityOf } from '../code/paths/sensitive.js';
import { ALLOW_COMMENT } from '../model/hunks.js';
import type { SecretHit } from '../model/secrets.js';
import type { Rule } from './rule.js';
import { deletedPaths, describeHit, KEPT_BY_HISTORY, rebaseCommand } from './secrets/history.js';
import { levelOf } from './secrets/level.js';

export const possibleSecret: Rule = {
  summary: 'A random-looking value is assigned to a credential-like name',
  check({ secrets, publications }) {
    const deleted = deletedPaths(publications);
    return secrets
      .filter((hit) => levelOf(hit) === 'warning' && !isInNewCredentialFile(hit))
      .map((hit) => ({ ...describeHit(hit), level: 'warning', help: advise(hit, deleted.has(hit.path)) }));
  },
};

/** SENSITIVE_PATH_NAMES speaks once for such a file. */
function isInNewCredentialFile({ path, status }: SecretHit): boolean {
  return status === 'added' && sensitivityOf(path)?.level === 'credentials';
}

function advise({ commit, rootCommit, removedLater }: SecretHit, fileDeleted: boolean): string {
  const ifHarmless = `If not, say so with a ${ALLOW_COMMENT} comment on the line.`;
  if (!commit) return `If it is a real secret, keep it out of history. ${ifHarmless}`;
  const ifReal = `If it is a real secret, revoke it, then: ${rebaseCommand(commit, rootCommit)}`;
  return removedLater || fileDeleted ? KEPT_BY_HISTORY + ifReal : ifReal;
}

import { sensitivityOf } from '../code/paths/sensitive.js';
import { ALLOW_COMMENT } from '../helpers/hunks.js';
import type { SecretHit } from '../model/secrets.js';
import { findingId, type Rule } from './rule.js';
import { deletedPaths, describeHit, KEPT_BY_HISTORY, rewriteCommand } from './secrets/history.js';
import { levelOf } from './secrets/level.js';

/** A comment after a value would become part of it, or break the file. */
const NO_TRAILING_COMMENTS =
  /\.(?:properties|json|jsonl|ipynb|ini|cfg|csv|tsv|txt|bat|cmd|dockerfile)$|(?:^|\/)(?:Dockerfile|\.env)[^/]*$/i;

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

function advise(hit: SecretHit, fileDeleted: boolean): string {
  const { path, commit, hash, part, removedLater } = hit;
  const ifHarmless =
    part || NO_TRAILING_COMMENTS.test(path)
      ? `If not: change-facts allow ${findingId('POSSIBLE_SECRET', path, hash)} --why "…"`
      : `If not, say so with a ${ALLOW_COMMENT} comment on the line.`;
  if (!commit) return `If it is a real secret, keep it out of history. ${ifHarmless}`;
  const ifReal = `If it is a real secret, revoke it, then: ${rewriteCommand(hit)}`;
  return removedLater || fileDeleted ? KEPT_BY_HISTORY + ifReal : ifReal;
}

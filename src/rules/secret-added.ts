import type { SecretHit } from '../model/secrets.js';
import type { Rule } from './rule.js';
import { deletedPaths, describeHit, KEPT_BY_HISTORY, rewriteCommand } from './secrets/history.js';
import { levelOf } from './secrets/level.js';

export const secretAdded: Rule = {
  summary: 'An added line holds a credential of a known format',
  check({ secrets, publications }) {
    const deleted = deletedPaths(publications);
    return secrets
      .filter((hit) => levelOf(hit) === 'error')
      .map((hit) => ({ ...describeHit(hit), level: 'error', help: advise(hit, deleted.has(hit.path)) }));
  },
};

function advise(hit: SecretHit, fileDeleted: boolean): string {
  const { commit, part, removedLater } = hit;
  if (!commit && part) return `Revoke it, and take it out of the ${part}.`;
  if (!commit) return 'Keep it out of history. Read it from the environment instead.';
  const consequence = removedLater || fileDeleted ? KEPT_BY_HISTORY : 'Anyone who gets this commit can use it. ';
  return `${consequence}Revoke it, then: ${rewriteCommand(hit)}`;
}

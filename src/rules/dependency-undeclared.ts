import { counted } from '../helpers/text.js';
import type { MissingReference, StaleReference } from '../model/references.js';
import type { Problem, Rule } from './rule.js';

export const dependencyUndeclared: Rule = {
  summary: 'A package is imported or run but not declared, and the change made it so',
  check: ({ references: { stale, missing } }) => [
    ...stale.filter(({ subject }) => subject === 'package').map(describeRemoved),
    ...missing.filter(({ subject }) => subject === 'package').map(describeAdded),
  ],
};

function describeRemoved({ name, path, uses }: StaleReference): Problem {
  return {
    level: 'warning',
    path,
    message: `\`${name}\` was removed, but is still used in ${counted(uses.length, 'place')}`,
    help: 'A fresh install may not have it. Declare it again, or remove those uses.',
    related: uses,
    identity: `removed ${name}`,
  };
}

function describeAdded({ name, from, uses: [first, ...others] }: MissingReference): Problem {
  return {
    level: 'warning',
    ...first,
    message: `\`${name}\` is used, but ${from} does not declare it`,
    help: `A fresh install may not have it. Add its package to ${from}, and commit that too.`,
    related: others.length > 0 ? others : undefined,
    identity: `added ${name}`,
  };
}

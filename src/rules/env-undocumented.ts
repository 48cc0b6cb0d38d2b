import { isScript } from '../code/paths/roles.js';
import { groupBy } from '../helpers/groups.js';
import { shortList } from '../helpers/text.js';
import type { UndocumentedVariable } from '../model/env.js';
import { withoutAllowedParts } from './allowed-parts.js';
import type { Problem, Rule } from './rule.js';

export const envUndocumented: Rule = {
  summary: "A newly read environment variable is missing from the repository's example",
  check: ({ env }, isAllowed) =>
    [...groupBy(env.undocumented, ({ example }) => example).values()].flatMap((variables) =>
      withoutAllowedParts(variables, toProblem, isAllowed),
    ),
};

function toProblem(variables: [UndocumentedVariable, ...UndocumentedVariable[]]): Problem {
  const [{ path, line, example }, ...others] = variables;
  const names = variables.map(({ name }) => name);
  const [verb, pronoun] = others.length === 0 ? ['is', 'it'] : ['are', 'them'];
  return {
    level: variables.every(isHarmless) ? 'note' : 'warning',
    message: `${shortList(names)} ${verb} now read, but missing from ${example}`,
    help: `Whoever sets up or deploys this will not know to set ${pronoun}. Add ${pronoun} to ${example}, commented out if optional.`,
    path,
    line,
    ...(others.length > 0 && { related: others.map((other) => ({ path: other.path, line: other.line })) }),
    identity: names.join(' '),
  };
}

/** Whoever sets the project up does not need it, or can learn of it. */
function isHarmless({ path, isKnownElsewhere, isUsuallyLeftOut }: UndocumentedVariable): boolean {
  return isKnownElsewhere || isUsuallyLeftOut || isScript(path);
}

import { redactSecrets } from '../facts/secrets/index.js';
import { groupBy } from '../helpers/groups.js';
import { truncate } from '../helpers/text.js';
import type { Leftover } from '../model/leftovers.js';
import type { Problem, Rule } from './rule.js';

const WORDING: Record<Leftover['sort'], [what: string, help: string]> = {
  breakpoint: ['a breakpoint', 'The program will stop here for whoever runs it. Remove it.'],
  print: ['a debugging print', 'It will clutter the output, and may expose data. Remove it, or use the logger.'],
  junk: ['a throwaway message', 'It means nothing to whoever meets it. Remove it, or say what happened.'],
  disabled: ['commented-out debugging', 'It does nothing, and readers will wonder about it. Remove it.'],
  forced: ['a constant in a condition', 'It looks forced for a trial. Restore the real condition.'],
  marker: ['a note not to publish this', 'Do what it asks, then remove it.'],
  omission: ['a placeholder for omitted code', 'The code that it stands for is not in the file. Put that back.'],
};

export const debugLeftover: Rule = {
  summary: 'A breakpoint, throwaway print, forced condition or placeholder for omitted code was added',
  check: ({ leftovers }) => [...groupBy(leftovers, ({ sort, path }) => `${sort} ${path}`).values()].map(toProblem),
};

function toProblem(leftovers: [Leftover, ...Leftover[]]): Problem {
  const first = leftovers.find((each) => !each.mayBeMeant) ?? leftovers[0];
  const others = leftovers.filter((each) => each !== first);
  const { path, line, sort, text, mayBeMeant } = first;
  const [what, help] = WORDING[sort];
  return {
    level: mayBeMeant ? 'note' : 'warning',
    path,
    line,
    message: `${what} ${mayBeMeant ? 'may have been' : 'was'} left in: \`${truncate(redactSecrets(text), 60)}\`${others.length > 0 ? `, and ${others.length} more` : ''}`,
    help,
    ...(others.length > 0 && { related: others.map((other) => ({ path, line: other.line })) }),
    identity: [sort, ...leftovers.map((each) => each.text)].join('\n'),
  };
}

import type { Rule } from './rule.js';

export const conflictMarker: Rule = {
  summary: 'An unresolved merge conflict was added',
  check: ({ conflicts }) =>
    conflicts.map(({ path, lines: [line, ...others], markers }) => ({
      level: 'error',
      path,
      line,
      message: others.length === 0 ? 'Unresolved merge conflict' : `${others.length + 1} unresolved merge conflicts`,
      help: 'Keep the lines that you want, and delete the <<<<<<<, ======= and >>>>>>> lines.',
      related: others.length > 0 ? others.map((other) => ({ path, line: other })) : undefined,
      identity: markers,
    })),
};

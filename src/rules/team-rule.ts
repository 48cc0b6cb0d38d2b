import type { Rule } from './rule.js';

export const teamRule: Rule = {
  summary: "A rule from the repository's config matched",
  check: ({ team }) =>
    team.map(({ message, level, requires, checklist, places }) => {
      const related = places.slice(1).flatMap(({ path, line }) => (line ? { path, line } : []));
      const steps = [requires && `Change ${requires.join(' or ')} too.`, checklist && `Go through ${checklist}.`];
      return {
        level,
        message,
        path: places[0]?.path,
        line: places[0]?.line,
        paths: [...new Set(places.map(({ path }) => path))],
        related: related.length > 0 ? related : undefined,
        help:
          steps.filter(Boolean).join(' ') || "This is one of the repository's own rules, under `team` in its config.",
        identity: JSON.stringify([message, places.map(({ path, text }) => [path, text])]),
      };
    }),
};

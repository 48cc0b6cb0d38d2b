import { shortList } from '../helpers/text.js';
import type { Companion } from '../model/history.js';
import type { Unlisted } from '../model/listings.js';
import type { Problem, Rule } from './rule.js';
import { describeGap } from './wording/migration-gaps.js';

export const companionNotChanged: Rule = {
  summary: 'A file that nearly always changes with these did not',
  check({ history, migrationGaps, unlisted }) {
    // Several changed files may lead to one companion. The longest record speaks for them.
    const named = new Set<string>();
    const fromHistory = history.companions
      .toSorted((a, b) => b.hits - a.hits)
      .flatMap((companion) => {
        const missing = companion.missing.filter((name) => !named.has(name));
        for (const name of missing) named.add(name);
        return missing.length > 0 ? describe({ ...companion, missing }) : [];
      });
    const isNamed = ({ paths: [companion = ''] = [] }: Problem) =>
      [...named].some((name) => name.startsWith(companion));
    return [
      ...fromHistory,
      ...[...migrationGaps.map(describeGap), ...unlisted.map(describeUnlisted)].filter((problem) => !isNamed(problem)),
    ];
  },
};

function describeUnlisted({ index, paths, listed, isRegister }: Unlisted): Problem {
  // A hook prints a note without its path.
  const subject = paths.length > 1 ? `${shortList(paths, 2)} are` : isRegister ? 'is' : `${paths[0]} is`;
  return {
    level: isRegister ? 'warning' : 'note',
    path: paths[0],
    message: `${subject} missing from ${index}, which lists at least ${listed} others`,
    help: 'What is not listed there is probably never loaded or shown. Add the entry, and stage it.',
    paths: [index],
    identity: index,
  };
}

function describe({ path, cause, missing, hits, commits }: Companion): Problem {
  const isNew = missing.every((name) => name.includes('*'));
  const [left, did] = isNew
    ? [`no ${shortList(missing, 2)} was added`, 'one was']
    : [`${shortList(missing, 2)} did not change`, missing.length === 1 ? 'it did' : 'they did'];
  const occasions = cause.endsWith('/') ? `to ${cause}` : cause.includes('*') ? `that added ${cause}` : 'to this file';
  return {
    level: 'warning',
    path,
    message: `${left}, though ${did} in ${hits} of the last ${commits} commits ${occasions}`,
    help: isNew
      ? 'Add one, unless this change needs none.'
      : 'The files may now disagree. Update or regenerate what is missing, and stage it.',
    paths: missing,
    identity: missing.join('\0'),
  };
}

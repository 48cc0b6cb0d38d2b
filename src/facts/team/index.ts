import { matcherFor } from '../../code/paths/patterns.js';
import { ALLOW_COMMENT, addedLines } from '../../helpers/hunks.js';
import type { TeamRule } from '../../model/config.js';
import type { ClassifiedFile } from '../../model/evidence.js';
import type { TeamMatch } from '../../model/team.js';
import type { Collector, PatchContext } from '../collector.js';

/** For all patterns together. Each may use half of what is left, so that a slow one leaves time for the next. */
const PATTERNS_MS = 2000;
const LEAST_MS = 50;

export const teamCollector: Collector<TeamMatch[]> = {
  check: 'team',
  empty: [],
  concerns: (_, config) => config.team.length > 0,
  load: async () => ({ collect: async (context) => matchRules(context) }),
  fromPatch: matchRules,
};

function matchRules(context: PatchContext): TeamMatch[] {
  const endsAt = performance.now() + PATTERNS_MS;
  const timeLeft = () => Math.max(LEAST_MS, Math.round((endsAt - performance.now()) / 2));
  return context.config.team
    .map((rule) => ({ ...rule, places: findPlaces(rule, context, timeLeft()) }))
    .filter(({ places }) => places.length > 0);
}

function findPlaces(
  { paths, pattern, requires }: TeamRule,
  { files, skip }: PatchContext,
  timeout: number,
): TeamMatch['places'] {
  const [concerns, satisfies] = [matcherFor(paths), matcherFor(requires)];
  if (files.some((file) => file.status !== 'deleted' && satisfies(file.path))) return [];
  const matching = files.filter(({ path, oldPath }) => concerns(path) || (oldPath && concerns(oldPath)));
  if (!pattern || matching.length === 0) return matching.map(({ path }) => ({ path }));
  for (const file of matching) if (!file.hunks) skip('too many changed lines', file.path);
  try {
    // The pattern is someone's own and may backtrack for ever; only a script's timeout can stop that.
    const search = () => searchAddedLines(matching, new RegExp(pattern));
    return process.getBuiltinModule('node:vm').runInNewContext('search()', { search }, { timeout });
  } catch {
    skip(`the pattern ${pattern} is too slow; simplify it`);
    return [];
  }
}

function searchAddedLines(files: ClassifiedFile[], pattern: RegExp): TeamMatch['places'] {
  return files.flatMap((file) =>
    addedLines(file)
      .filter(({ text }) => pattern.test(text) && !text.includes(ALLOW_COMMENT))
      .map(({ number, text }) => ({ path: file.path, line: number, text: text.trim() })),
  );
}

import type { ClassifiedFile } from '../../model/evidence.js';
import type { TestHabit } from '../../model/history.js';
import { measureEdits } from './edits.js';
import { describeHabit } from './test-habit.js';
import { measureTestRates, type SourceCommit } from './test-rates.js';

export interface UntestedChange {
  files: ClassifiedFile[];
  /** The largest edits to source, the largest first. */
  sources: ClassifiedFile[];
  /** Those that hold tests themselves. */
  inline: Set<string>;
}

/** A logistic model of "the authors would have changed a test". `bench/history-fit.mjs` prints these. */
export const TEST_WEIGHTS = {
  constant: -0.34,
  meanRate: 0.06,
  bestRate: 0.6,
  rateLately: 0.11,
  branchesGained: 0.49,
  commentsAdded: 0.13,
  growth: 0.47,
  documented: 0.28,
  inline: 1.36,
};

const RECENT_COMMITS = 300;

/** The habit that this change breaks, if it would probably have come with a test. */
export function findBrokenHabit(change: UntestedChange, commits: SourceCommit[]): TestHabit | undefined {
  const { signals, ranked, exceptions } = readTestSignals(change, commits);
  const logOdds = Object.entries(TEST_WEIGHTS).reduce(
    (sum, [name, weight]) => sum + weight * signals[name as keyof typeof TEST_WEIGHTS],
    0,
  );
  // A little over even odds will do. Where the authors often leave well-tested code untested, it takes more.
  if (logOdds < 0.2 + 8 * Math.max(0, exceptions - 0.05)) return undefined;
  for (const file of ranked) {
    const inline = change.inline.has(file.path);
    const habit = { path: file.path, inline, ...describeHabit(file.oldPath ?? file.path, commits) };
    if (inline || (habit.hits > 1 && habit.hits >= habit.commits / 3)) return habit;
  }
  return undefined;
}

export function readTestSignals({ files, sources, inline }: UntestedChange, commits: SourceCommit[]) {
  const rates = measureTestRates(commits);
  const rated = sources.map((file) => ({
    file,
    rate: rates.of(file.oldPath ?? file.path),
    size: Math.sqrt(file.additions + 1),
  }));
  const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);
  const skipped = commits.filter(
    ({ age, tests, sources }) =>
      age < RECENT_COMMITS && tests.length === 0 && sources.some((path) => rates.of(path) > 0.5),
  );
  return {
    signals: {
      ...measureEdits(sources),
      constant: 1,
      meanRate: logit(sum(rated.map(({ rate, size }) => rate * size)) / sum(rated.map(({ size }) => size))),
      bestRate: logit(Math.max(...rated.map(({ rate }) => rate))),
      rateLately: logit(rates.lately),
      // History cannot see these tests change.
      inline: Number(inline.size > 0),
      documented: Number(files.some((file) => file.kind === 'docs')),
    },
    ranked: rated.sort((a, b) => b.rate * b.size - a.rate * a.size).map(({ file }) => file),
    /** The share of recent commits that changed well-tested code and no test. */
    exceptions: skipped.length / RECENT_COMMITS,
  };
}

function logit(rate: number): number {
  const bounded = Math.min(0.98, Math.max(0.02, rate));
  return Math.log(bounded / (1 - bounded));
}

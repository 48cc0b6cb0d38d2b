import type { ClassifiedFile } from '../../model/evidence.js';
import type { TestExpectation } from '../../model/history.js';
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

/**
 * A logistic model of "the authors would have changed a test". Each weight is the mean of what `bench/history.mjs fit`
 * gives for two sets of projects, but for `inline`, of which the second set has too few cases.
 */
export const TEST_WEIGHTS = {
  constant: -0.38,
  meanRate: 0.4,
  bestRate: 0.46,
  rateLately: 0.09,
  branchesGained: 0.34,
  definitionsChanged: 0.23,
  commentsAdded: 0.21,
  growth: 0.52,
  documented: 0.26,
  inline: 1.36,
};

const RECENT_COMMITS = 300;
const MOST_HABITS = 5;

/** Undefined where the odds are against a test. */
export function measureExpectation(change: UntestedChange, commits: SourceCommit[]): TestExpectation | undefined {
  const { signals, ranked, exceptions } = readTestSignals(change, commits);
  const odds = Object.entries(TEST_WEIGHTS).reduce(
    (sum, [name, weight]) => sum + weight * signals[name as keyof typeof TEST_WEIGHTS],
    0,
  );
  if (odds < 0) return undefined;
  const habits = ranked.slice(0, MOST_HABITS).map(({ path, oldPath }) => ({
    path,
    inline: change.inline.has(path),
    ...describeHabit(oldPath ?? path, commits),
  }));
  return { odds, exceptions, habits };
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

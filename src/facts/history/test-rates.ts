import { memoize } from '../../helpers/lazy.js';
import { endingOf, folderOf } from '../../helpers/paths.js';
import type { Past } from './past.js';
import { isTestable } from './testable.js';

/** An earlier commit that wrote source. */
export interface SourceCommit {
  sources: string[];
  tests: string[];
  /** How many commits came after it. */
  age: number;
}

export function findSourceCommits({ commits, kindOf }: Past): SourceCommit[] {
  const found: SourceCommit[] = [];
  commits.forEach(({ added, edited }, age) => {
    const commit: SourceCommit = { sources: [], tests: [], age };
    for (const path of added.length === 0 ? edited : added.concat(edited)) {
      const kind = kindOf(path);
      if (isTestable({ kind, path })) commit.sources.push(path);
      else if (kind === 'test') commit.tests.push(path);
    }
    if (commit.sources.length > 0) found.push(commit);
  });
  return found;
}

interface Tally {
  tested: number;
  all: number;
}

/** How many commits' worth of trust the wider group gets against a file's own record. */
const PRIOR_WEIGHT = 2;

/** How often code changed with tests. A thin record leans on the folder's, then the language's, then the project's. */
export function measureTestRates(commits: SourceCommit[]) {
  const tallyOf = memoize((): Tally => ({ tested: 0, all: 0 }));
  const talliesOf = memoize((path: string) => groupsOf(path).map(tallyOf));
  const recent = { tested: 0, all: 0 };
  commits.forEach((commit, index) => {
    const tested = commit.tests.length > 0 ? 1 : 0;
    // A test says less about each file of a wide commit, and habits change.
    const weight = 1 / Math.sqrt(commit.sources.length) / (1 + index / 100);
    for (const tally of new Set(commit.sources.flatMap(talliesOf))) {
      tally.tested += tested * weight;
      tally.all += weight;
    }
    recent.tested += tested * 0.9 ** index;
    recent.all += 0.9 ** index;
  });

  const lean = (prior: number, { tested, all }: Tally) => (tested + prior * PRIOR_WEIGHT) / (all + PRIOR_WEIGHT);
  return {
    of: (path: string) => talliesOf(path).reduce(lean, 0.4),
    /** Over the last dozen or so commits, whatever their files. */
    lately: lean(lean(0.4, tallyOf('*')), recent),
  };
}

function groupsOf(path: string): string[] {
  const language = `**${endingOf(path)}`;
  return ['*', language, `/${folderOf(path)}${language}`, path];
}

import { extensionOf, folderOf } from '../../model/paths.js';
import type { Past } from './past.js';
import { isPresentation } from './testable.js';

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
      if (kind === 'source' && !isPresentation(path)) commit.sources.push(path);
      else if (kind === 'test') commit.tests.push(path);
    }
    if (commit.sources.length > 0) found.push(commit);
  });
  return found;
}

/** How many commits' worth of trust the wider group gets against a file's own record. */
const PRIOR_WEIGHT = 2;

/** How often code changed with tests. A thin record leans on the folder's, then the language's, then the project's. */
export function measureTestRates(commits: SourceCommit[]) {
  const tallies = new Map<string, { tested: number; all: number; last: SourceCommit }>();
  const recent = { tested: 0, all: 0 };
  commits.forEach((commit, index) => {
    const tested = commit.tests.length > 0 ? 1 : 0;
    // A test says less about each file of a wide commit, and habits change.
    const weight = 1 / Math.sqrt(commit.sources.length) / (1 + index / 100);
    const count = (key: string) => {
      const tally = tallies.get(key);
      if (!tally) tallies.set(key, { tested: tested * weight, all: weight, last: commit });
      else if (tally.last !== commit) {
        tally.tested += tested * weight;
        tally.all += weight;
        tally.last = commit;
      }
    };
    for (const path of commit.sources) groupsOf(path).forEach(count);
    recent.tested += tested * 0.9 ** index;
    recent.all += 0.9 ** index;
  });

  const lean = (prior: number, tally = { tested: 0, all: 0 }) =>
    (tally.tested + prior * PRIOR_WEIGHT) / (tally.all + PRIOR_WEIGHT);
  return {
    of: (path: string) => groupsOf(path).reduce((prior, key) => lean(prior, tallies.get(key)), 0.4),
    /** Over the last dozen or so commits, whatever their files. */
    lately: lean(lean(0.4, tallies.get('*')), recent),
  };
}

function groupsOf(path: string): string[] {
  const language = `*${extensionOf(path)}`;
  return ['*', language, `/${folderOf(path)}${language}`, path];
}

import { subjectNameOf } from '../../code/paths/classify.js';
import { endingOf, folderOf } from '../../helpers/paths.js';
import type { TestHabit } from '../../model/history.js';
import type { SourceCommit } from './test-rates.js';

const FEWEST_COMMITS = 5;
const MOST_COMMITS = 20;

/** A file's record in plain counts, which a reader can check with `git log`. */
export function describeHabit(path: string, commits: SourceCommit[]): Omit<TestHabit, 'path' | 'inline'> {
  const own = commits.filter((commit) => commit.sources.includes(path)).slice(0, MOST_COMMITS);
  // A file that has had a few commits, mostly without tests, is not held to its folder's habit.
  const { hits, commits: all } = countTested(own);
  if (all >= FEWEST_COMMITS || (all >= 3 && hits < all / 2))
    return { ...countTested(own), test: findUsualTest(path, own) };

  const extension = endingOf(path);
  for (let folder = folderOf(path); ; folder = folderOf(folder.slice(0, -1))) {
    const isAlike = (other: string) => other.startsWith(folder) && other.endsWith(extension);
    const alike = commits.filter((commit) => commit.sources.some(isAlike)).slice(0, MOST_COMMITS);
    // What is usual for the project at large says little about a folder such as `scripts/`.
    const isOutermost = folder === '' || (alike.length > 0 && folderOf(folder.slice(0, -1)) === '');
    if (alike.length >= FEWEST_COMMITS || isOutermost) return { ...countTested(alike), folder };
  }
}

function countTested(commits: SourceCommit[]) {
  return { hits: commits.filter((commit) => commit.tests.length > 0).length, commits: commits.length };
}

/** The most frequent, where a test named after the file counts double. A single coincidence is not named. */
function findUsualTest(path: string, commits: SourceCommit[]): string | undefined {
  const stem = subjectNameOf(path);
  const scores = new Map<string, number>();
  for (const test of commits.flatMap((commit) => commit.tests)) {
    const isSupport = /\.(snap|json|ya?ml|toml|html|md|txt)$/.test(test);
    scores.set(test, (scores.get(test) ?? 0) + (isSupport ? 0.5 : 1) * (subjectNameOf(test) === stem ? 2 : 1));
  }
  const [test, score = 0] = [...scores].sort((a, b) => b[1] - a[1])[0] ?? [];
  return score >= 2 ? test : undefined;
}

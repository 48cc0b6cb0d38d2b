import type { Repository, Tree } from '../../model/change.js';
import type { ClassifiedFile } from '../../model/evidence.js';
import type { TestRecord } from '../../model/history.js';
import type { RepositoryContext } from '../collector.js';
import type { Past } from './past.js';
import { measureExpectation, type UntestedChange } from './test-expectation.js';
import { findSourceCommits } from './test-rates.js';

/** Fewer commits to source than this show no habit. */
export const FEWEST_COMMITS = 10;
const MOST_FILES = 50;
const INLINE_TEST = /#\[(?:\w+::)?(?:test|rstest|test_case)\b/g;

export async function readTestRecord(
  edits: ClassifiedFile[],
  past: Past,
  { files, repository }: RepositoryContext,
): Promise<TestRecord> {
  if (files.some((file) => file.changesTests) || edits.length === 0) return { kind: 'unusual' };
  const commits = findSourceCommits(past);
  const isYoung = commits.length < FEWEST_COMMITS;
  const expectation = isYoung
    ? undefined
    : measureExpectation(await describeUntested(files, edits, repository.before), commits);
  if (!isYoung && !expectation) return { kind: 'unusual' };
  if (await wasTestedOnBranch(repository, past)) return { kind: 'earlier-on-branch' };
  return expectation ? { kind: 'usual', ...expectation } : { kind: 'unknown' };
}

export async function describeUntested(
  files: ClassifiedFile[],
  edits: ClassifiedFile[],
  before: Tree,
): Promise<UntestedChange> {
  const sources = edits.slice(0, MOST_FILES);
  const counts = await Promise.all(sources.map((file) => countInlineTests(before, file.oldPath ?? file.path)));
  return { files, sources, inline: new Set(sources.filter((_, index) => counts[index]).map((file) => file.path)) };
}

async function wasTestedOnBranch(repository: Repository, { kindOf }: Past): Promise<boolean> {
  const paths = await repository.earlierOnBranch();
  if (paths.some((path) => kindOf(path) === 'test')) return true;
  const rust = paths.filter((path) => path.endsWith('.rs')).slice(0, MOST_FILES);
  const fork = rust.length > 0 && (await repository.shared());
  if (!fork) return false;
  const hasMore = async (path: string) =>
    (await countInlineTests(repository.before, path)) > (await countInlineTests(fork, path));
  return (await Promise.all(rust.map(hasMore))).includes(true);
}

async function countInlineTests(tree: Tree, path: string): Promise<number> {
  const text = path.endsWith('.rs') ? await tree.read(path).catch(() => undefined) : undefined;
  return text?.match(INLINE_TEST)?.length ?? 0;
}

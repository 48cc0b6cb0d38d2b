import { matcherFor } from '../code/paths/patterns.js';
import { loadConfig } from '../config/load.js';
import { classifyFiles } from '../facts/files/index.js';
import { createSecretScanner } from '../facts/secrets/index.js';
import { readChange } from '../git/change.js';
import type { Progress } from '../git/commit-scan.js';
import { type Location, locateRepository } from '../git/locate.js';
import { type ChangeSource, planChange } from '../git/plan.js';
import { openGit } from '../git/run.js';
import type { Analysis } from '../model/analysis.js';
import type { Config } from '../model/config.js';
import type { RuleCode } from '../model/finding.js';
import { conclude } from './conclude.js';
import { type GatherLimits, gatherFromRepository } from './gather.js';

export interface AnalysisOptions {
  cwd: string;
  /** The repository's own, unless given. */
  config?: Config;
  /**
   * Collectors that are still at work after this long are listed in `skipped`, and a diff that is still being read
   * rejects. The commits of a push are always read to the end: there the clock starts afterwards.
   */
  budgetMs?: number;
  onProgress?: Progress;
  only?: GatherLimits['only'];
}

/** Work that a merge joins was judged where it was written; a resolution can still add these. */
const RESOLUTION_RULES: RuleCode[] = [
  'SECRET_ADDED',
  'SENSITIVE_PATH_NAMES',
  'CONFLICT_MARKER',
  'LARGE_FILE',
  'POSSIBLE_SECRET',
];

/** Analyses a change and lends the result to `use`. Every git process has been stopped when it returns. */
export function withRepositoryAnalysis<Result>(
  source: ChangeSource,
  options: AnalysisOptions,
  use: (analysis: Analysis) => Result | Promise<Result>,
): Promise<Result> {
  return withRepository(options.cwd, async (location) => use(await analyze(location, source, options)));
}

export async function withRepository<Result>(cwd: string, use: (location: Location) => Promise<Result>) {
  const git = openGit(cwd);
  try {
    return await use(await locateRepository(git, cwd));
  } finally {
    git.close();
  }
}

export async function analyze(location: Location, source: ChangeSource, options: AnalysisOptions): Promise<Analysis> {
  const config = options.config ?? (await loadConfig(options.cwd));
  const scanner = createSecretScanner();
  const readingDeadline = source.kind === 'push' ? undefined : expireAfter(options.budgetMs);
  const plan = await planChange(location, source, config.base);
  const reading = readChange(location, plan, {
    scan: scanner.scan,
    configuredBase: config.base,
    onProgress: options.onProgress,
  });
  const change = await (readingDeadline ? Promise.race([reading, readingDeadline]) : reading);

  const { repository } = change;
  const files = await classifyFiles(change.files, config, repository.after);
  const isIgnored = matcherFor(config.ignore);
  const gathering = { files: files.filter((file) => !isIgnored(file.path)), config, skipped: [] };
  const merging = source.kind === 'merging';
  const collected = await gatherFromRepository(gathering, repository, {
    deadline: readingDeadline ?? expireAfter(options.budgetMs),
    only: merging ? ['conflicts'] : options.only,
  });
  return conclude({
    change,
    files,
    gathering,
    collected,
    scanner,
    isIgnored,
    rules: merging ? RESOLUTION_RULES : undefined,
  });
}

function expireAfter(ms: number | undefined): Promise<never> | undefined {
  if (ms === undefined) return undefined;
  const deadline = new Promise<never>((_, reject) => {
    setTimeout(() => reject(new Error(`not finished within the hook's ${ms / 1000} s`)), ms).unref();
  });
  deadline.catch(() => {});
  return deadline;
}

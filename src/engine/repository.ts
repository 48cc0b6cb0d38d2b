import { matcherFor } from '../code/paths/patterns.js';
import { loadConfig } from '../config/load.js';
import { classifyFiles } from '../facts/files/index.js';
import { createSecretScanner } from '../facts/secrets/index.js';
import { readChange } from '../git/change.js';
import type { Progress } from '../git/commit-scan.js';
import { type Location, locateRepository } from '../git/locate.js';
import { type ChangeSource, planChange } from '../git/plan.js';
import { withGit } from '../git/run.js';
import type { Analysis } from '../model/analysis.js';
import type { Change } from '../model/change.js';
import type { Config } from '../model/config.js';
import type { ClassifiedFile } from '../model/evidence.js';
import type { RuleCode } from '../model/finding.js';
import { createDeadline, type Deadline, NO_DEADLINE, TimeUpError } from '../package/deadline.js';
import { conclude, type Material } from './conclude.js';
import { loadConfigAt, withOwnAllowances } from './config-from.js';
import { collectedFrom, type GatherLimits, gatherFromRepository } from './gather.js';

export interface AnalysisOptions {
  cwd: string;
  /** The repository's own, unless given. */
  config?: Config;
  /** A revision whose config applies in its place, with the allowances that the change itself adds. */
  configFrom?: string | undefined;
  /**
   * What it cuts is listed in `skipped`, and what was found by then is reported. The commits of a push are always
   * read to the end: there its clock starts afterwards.
   */
  deadline?: Deadline | undefined;
  onProgress?: Progress;
  only?: GatherLimits['only'];
}

const OVERTIME_MS = 400;

/** What history would keep. Work that a merge joins was judged where it was written, but a resolution can add these. */
const GATE_RULES: RuleCode[] = [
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

export function withRepository<Result>(
  cwd: string,
  use: (location: Location) => Promise<Result>,
  deadline = NO_DEADLINE,
) {
  return withGit(cwd, async (git) => use(await deadline.run(() => locateRepository(git, cwd))));
}

export async function analyze(location: Location, source: ChangeSource, options: AnalysisOptions): Promise<Analysis> {
  const config =
    options.config ??
    (await (options.configFrom === undefined ? loadConfig(options.cwd) : loadConfigAt(location, options.configFrom)));
  const scanner = createSecretScanner();
  const { deadline = NO_DEADLINE, onProgress } = options;
  const isIgnored = matcherFor(config.ignore);
  const merging = source.kind === 'merging';

  async function read(): Promise<{ change: Change; files: ClassifiedFile[] }> {
    const plan = await planChange(location, source, config.base);
    const change = await readChange(location, plan, { scan: scanner.scan, configuredBase: config.base, onProgress });
    return { change, files: await classifyFiles(change.files, config, change.repository.after) };
  }

  const { change, files } = await (source.kind === 'push' ? NO_DEADLINE : deadline).run(read).catch((error) => {
    if (!(error instanceof TimeUpError) || scanner.hits().length === 0) throw error;
    return { change: unreadChange(error.message), files: [] };
  });
  const ignored = files.filter((file) => isIgnored(file.path));
  const gathering = { files: files.filter((file) => !isIgnored(file.path)), ignored, config, skipped: [] };
  const only: GatherLimits['only'] = merging ? ['conflicts'] : options.only;
  const collected = change.repository
    ? await gatherFromRepository(gathering, change.repository, { deadline, only })
    : collectedFrom();
  if (options.configFrom !== undefined) gathering.config = withOwnAllowances(config, collected.weakenedChecks);
  const material = { change, files, gathering, collected, scanner, isIgnored, rules: merging ? GATE_RULES : undefined };
  return options.deadline ? concludeInTime(material, deadline) : conclude(material);
}

/** What stands for a diff that was cut, so that the secrets in its first part are still reported. */
function unreadChange(reason: string): Change {
  const source = { kind: 'staged', base: null, head: null, fingerprint: '' } as const;
  return { source, files: [], publications: [], skipped: [{ check: 'the rest of the diff', reason }] };
}

/** The rules get a little time past the deadline. If they need more, those of the gate still run. */
async function concludeInTime(material: Material, deadline: Deadline): Promise<Analysis> {
  for (const attempt of [deadline, createDeadline(OVERTIME_MS)]) {
    try {
      return await attempt.run(async () => conclude(material));
    } catch (error) {
      if (!(error instanceof TimeUpError)) throw error;
    }
  }
  material.gathering.skipped.push({ check: 'rules', reason: 'only those that can block a push ran in time' });
  const collected = { ...collectedFrom(), conflicts: material.collected.conflicts };
  return conclude({ ...material, collected, rules: GATE_RULES });
}

import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { blocking } from '../../engine/judge.js';
import { analyze, withRepository } from '../../engine/repository.js';
import type { Location } from '../../git/locate.js';
import { findOutgoing, type PushedRef } from '../../git/outgoing.js';
import type { Analysis } from '../../model/analysis.js';
import type { Skipped } from '../../model/change.js';
import type { Config } from '../../model/config.js';
import { messageOf } from '../../model/errors.js';
import type { Finding } from '../../model/finding.js';
import { createDeadline } from '../../package/deadline.js';
import { describeSkipped, renderHookReport } from '../../report/findings.js';
import { renderBlocked, renderUnchecked } from '../../report/verdict.js';
import { print, wantsColour } from '../output.js';
import { startProgress } from './progress.js';
import { readPushedRefs } from './pushed-refs.js';
import { loadHookConfig, printHookProblem } from './shared.js';

/** For the checks on a push's net effect. The scan of its commits has no limit. */
const BUDGET_MS = 20_000;

/** What the gate has seen so far. It outlives an error, so that a finding in one ref still blocks. */
interface Outcome {
  findings: Finding[];
  incomplete: boolean;
}

export async function run([remote = process.env.PRE_COMMIT_REMOTE_NAME ?? 'origin']: string[]): Promise<number> {
  const cwd = process.cwd();
  const config = await loadHookConfig(cwd);
  const outcome: Outcome = { findings: [], incomplete: false };
  try {
    const refs = await readPushedRefs();
    if (refs.length > 0) await withRepository(cwd, (location) => examinePush(location, remote, refs, config, outcome));
  } catch (error) {
    outcome.incomplete = true;
    printHookProblem(`this push was not checked: ${messageOf(error)}`);
  }

  const blockers = blocking(outcome.findings, config.failOn);
  if (blockers.length > 0) print('stderr', renderBlocked(blockers, commandIn(cwd), wantsColour('stderr')));
  else if (outcome.incomplete && config.strict) print('stderr', renderUnchecked(wantsColour('stderr')));
  else return 0;
  return 1;
}

/** What the user types to run it: a project's own copy is not on PATH. */
function commandIn(root: string): string {
  return existsSync(join(root, 'node_modules', '.bin', 'change-facts')) ? 'npx change-facts' : 'change-facts';
}

async function examinePush(location: Location, remote: string, refs: PushedRef[], config: Config, outcome: Outcome) {
  const { plans, skipped } = await findOutgoing(location.git, remote, refs);
  for (const gap of describeSkipped(skipped)) printHookProblem(`not checked: ${gap}`);
  outcome.incomplete ||= skipped.some(isGapInGate);

  const progress = startProgress();
  const options = { cwd: location.root, config, onProgress: progress.update };
  for (const [index, { ref, plan }] of plans.entries()) {
    const analysis = await analyze(
      location,
      { kind: 'push', plan },
      { ...options, deadline: createDeadline(BUDGET_MS) },
    ).finally(progress.clear);
    const { facts } = analysis.report;
    const title = plans.length > 1 ? ref.replace(/^refs\/\w+\//, '') : '';
    print('stderr', renderHookReport(facts, wantsColour('stderr'), title));
    outcome.findings = outcome.findings.concat(facts.warnings);
    outcome.incomplete ||= facts.skipped.some(isGapInGate);
    if (config.draft && index === 0) await draftBranch(location, analysis);
  }
}

/** The checks that can raise an error by default. */
function isGapInGate({ check }: Skipped): boolean {
  return check === 'secrets' || check === 'conflicts' || check === 'push';
}

/** The draft covers the whole branch, of which a push may publish only the end. */
async function draftBranch(location: Location, pushed: Analysis): Promise<void> {
  try {
    const deadline = createDeadline(BUDGET_MS);
    const options = { cwd: location.root, config: pushed.config, deadline };
    const source = { kind: 'branch', head: pushed.report.source.head ?? 'HEAD' } as const;
    const branch = await analyze(location, source, options).catch(() => undefined);
    const { writeHookDraft } = await import('./draft.js');
    const line = await deadline.run(() => writeHookDraft(branch?.report.facts.files.length ? branch : pushed));
    if (line) print('stderr', `${line}\n`);
  } catch (error) {
    printHookProblem(`no draft was written: ${messageOf(error)}`);
  }
}

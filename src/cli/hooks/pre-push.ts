import { JUDGED } from '../../engine/collectors.js';
import { analyze, withRepository } from '../../engine/repository.js';
import type { Location } from '../../git/locate.js';
import { findOutgoing } from '../../git/outgoing.js';
import type { PushedRef, Remote } from '../../git/remote-tips.js';
import { shortId } from '../../helpers/text.js';
import type { Analysis } from '../../model/analysis.js';
import type { Config } from '../../model/config.js';
import { messageOf } from '../../model/errors.js';
import type { Finding } from '../../model/finding.js';
import { commandIn } from '../../package/command.js';
import { createDeadline, disableTurns } from '../../package/deadline.js';
import { describeSkipped, renderHookReport } from '../../report/findings.js';
import { renderBlocked, renderDoubtedRemote, renderUnchecked } from '../../report/verdict.js';
import { print, wantsColour } from '../output.js';
import { rememberPush } from './last-push.js';
import { startProgress } from './progress.js';
import { blockersOf, compareWithCommittedConfig, isGapInGate } from './push-verdict.js';
import { readPushedRefs } from './pushed-refs.js';
import { loadHookConfig, printHookProblem } from './shared.js';

/** For the checks on a push's net effect. The scan of its commits has no limit. */
const BUDGET_MS = 20_000;

/** Taking turns is half the cost of a small ref. Later refs are as bounded by counts, but their limit is only a timer. */
const MOST_REFS_IN_TURNS = 20;

/** What the gate has seen so far. It outlives an error, so that a finding in one ref still blocks. */
interface Outcome {
  findings: Finding[];
  incomplete: boolean;
}

export async function run(args: string[]): Promise<number> {
  const [name = process.env.PRE_COMMIT_REMOTE_NAME ?? 'origin', url = process.env.PRE_COMMIT_REMOTE_URL] = args;
  const remote = { name, url };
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

  const blockers = blockersOf(outcome.findings, config);
  if (blockers.length > 0) print('stderr', renderBlocked(blockers, commandIn(cwd), wantsColour('stderr')));
  else if (outcome.incomplete && config.strict) print('stderr', renderUnchecked(wantsColour('stderr')));
  else return 0;
  return 1;
}

async function examinePush(location: Location, remote: Remote, refs: PushedRef[], config: Config, outcome: Outcome) {
  const { plans, doubted, skipped } = await findOutgoing(location, remote, refs);
  for (const gap of describeSkipped(skipped)) printHookProblem(`not checked: ${gap}`);
  outcome.incomplete ||= skipped.some(isGapInGate);
  const isOld = ({ commit = '' }: Finding) => doubted.has(commit);

  const command = commandIn('.');
  const printed = new Set<string>();
  const progress = startProgress();
  for (const [index, { ref, plan }] of plans.entries()) {
    if (index === MOST_REFS_IN_TURNS) disableTurns();
    const drafts = Boolean(config.draft) && index === 0;
    const options = { cwd: location.root, only: drafts ? undefined : JUDGED, onProgress: progress.update };
    const analyzeWith = (given: Config) =>
      analyze(
        location,
        { kind: 'push', plan },
        { ...options, config: given, deadline: createDeadline(BUDGET_MS) },
      ).finally(progress.clear);
    const analysis = await analyzeWith(config);
    const { facts } = analysis.report;
    // What was published before is worth words only where it stops the push.
    const warnings = facts.warnings.filter((finding) => !isOld(finding) || blockersOf([finding], config).length > 0);
    const title = plans.length > 1 ? ref.replace(/^refs\/\w+\//, '') : '';
    const source = plan.base && plan.head ? `--range ${shortId(plan.base)}..${shortId(plan.head)}` : '--branch';
    const report = renderHookReport({ ...facts, warnings }, wantsColour('stderr'), title, `${command} ${source}`);
    // A line of notes does not name its ref, and would be repeated for each.
    if (!printed.has(report)) print('stderr', report);
    printed.add(report);
    outcome.findings = outcome.findings.concat(warnings);
    outcome.incomplete ||= facts.skipped.some(isGapInGate);

    const disagreement = await compareWithCommittedConfig(location, analysis, analyzeWith).catch(
      (error) => `the committed config could not be read: ${messageOf(error)}`,
    );
    if (disagreement) printHookProblem(disagreement);
    if (drafts) await draftBranch(location, analysis, plan.ref);
  }
  if (outcome.findings.some(isOld))
    printHookProblem(renderDoubtedRemote(remote.name === remote.url ? undefined : remote.name));
  rememberPush(location, outcome.findings);
}

/** The draft covers the whole branch, of which a push may publish only the end. */
async function draftBranch(location: Location, pushed: Analysis, localRef: string | undefined): Promise<void> {
  try {
    const deadline = createDeadline(BUDGET_MS);
    const options = { cwd: location.root, config: pushed.config, deadline };
    const source = { kind: 'branch', head: pushed.report.source.head ?? 'HEAD' } as const;
    const branch = await analyze(location, source, options).catch(() => undefined);
    const { writeHookDraft } = await import('./draft.js');
    const name = /^refs\/heads\/(.+)/.exec(localRef ?? '')?.[1];
    const line = await deadline.run(() => writeHookDraft(branch?.report.facts.files.length ? branch : pushed, name));
    if (line) print('stderr', `${line}\n`);
  } catch (error) {
    printHookProblem(`no draft was written: ${messageOf(error)}`);
  }
}

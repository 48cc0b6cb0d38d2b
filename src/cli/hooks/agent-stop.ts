import { text } from 'node:stream/consumers';
import { loadConfig } from '../../config/load.js';
import { JUDGED } from '../../engine/collectors.js';
import { analyze, withRepository } from '../../engine/repository.js';
import type { Location } from '../../git/locate.js';
import { AGENT_HOSTS, HOST_NAMES } from '../../model/agent-hosts.js';
import { messageOf } from '../../model/errors.js';
import type { Finding, RuleCode } from '../../model/finding.js';
import { commandIn } from '../../package/command.js';
import { createDeadline, type Deadline } from '../../package/deadline.js';
import { renderForAgent } from '../../report/agent.js';
import { describeSkipped } from '../../report/findings.js';
import { oneOf } from '../arguments.js';
import { printJson } from '../output.js';
import { raiseOnce } from './raised.js';
import { COMMIT_MS, printHookProblem } from './shared.js';

/** As warnings, these ask for a person's judgement. Every other warning names a defect. */
const ADVICE: RuleCode[] = [
  'TESTS_NOT_CHANGED',
  'COMPANION_NOT_CHANGED',
  'API_BREAKING',
  'DEPENDENCY_RISK',
  'LARGE_FILE',
  'SENSITIVE_PATH_NAMES',
  'LOCKFILE_CHANGED',
  'MIGRATION_CHANGED',
];

/** What the hosts send on stdin, each a part of it. */
interface StopEvent {
  cwd?: string;
  session_id?: string;
  sessionId?: string;
  conversation_id?: string;
  stop_hook_active?: boolean;
  loop_count?: number;
  status?: string;
  permission_mode?: string;
}

/** Gives 0 whatever happens. Only a reply on stdout sends the agent back. */
export async function run([host = '']: string[]): Promise<number> {
  try {
    const { sendBack } = AGENT_HOSTS[oneOf('agent-stop', host, HOST_NAMES)];
    const deadline = createDeadline(COMMIT_MS);
    const event = await deadline.run(readEvent);
    if (mustLetStop(event)) return 0;
    const findings = await withRepository(
      event.cwd || process.cwd(),
      (location) => findNewDefects(location, event, deadline),
      deadline,
    );
    if (findings.length > 0) printJson(sendBack(renderForAgent(findings, commandIn(event.cwd || '.', '.'))));
  } catch (error) {
    printHookProblem(`this work was not checked: ${messageOf(error)}`);
  }
  return 0;
}

async function readEvent(): Promise<StopEvent> {
  const input = process.stdin.isTTY ? '' : (await text(process.stdin)).trim();
  if (!input.startsWith('{')) throw new Error("the hook reads the host's event, a JSON object, from stdin");
  return JSON.parse(input);
}

/** It was just sent back, or the user stopped it, or it may not edit. */
function mustLetStop({ stop_hook_active, loop_count, status = 'completed', permission_mode }: StopEvent): boolean {
  return Boolean(stop_hook_active || loop_count) || status !== 'completed' || permission_mode === 'plan';
}

async function findNewDefects(location: Location, event: StopEvent, deadline: Deadline): Promise<Finding[]> {
  const config = await deadline.run(() => loadConfig(location.root));
  const options = { cwd: location.root, config, only: JUDGED, deadline };
  const { warnings, skipped } = (await analyze(location, { kind: 'branch', worktree: true }, options)).report.facts;
  for (const gap of describeSkipped(skipped)) printHookProblem(`not checked: ${gap}`);
  const defects = warnings.filter(
    ({ level, code }) => level === 'error' || (level === 'warning' && !ADVICE.includes(code)),
  );
  const conversation = String(event.session_id ?? event.sessionId ?? event.conversation_id);
  // With no record, only the host's word that the agent was already sent back prevents a loop.
  const hostTells = event.stop_hook_active !== undefined || event.loop_count !== undefined;
  try {
    return raiseOnce(location.gitDirectory, conversation, defects);
  } catch (error) {
    if (hostTells) return defects;
    throw error;
  }
}

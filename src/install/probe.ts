import { join } from 'node:path';
import { runAsHook } from '../git/hook-setup.js';
import { shellWord, truncate } from '../helpers/text.js';
import { PROBE, PROOF } from '../model/diagnosis.js';
import { messageOf } from '../model/errors.js';
import { createDeadline } from '../package/deadline.js';
import { portablePath, readBytes } from '../package/files.js';
import { packagePath } from '../package/paths.js';
import { agentCall, type HookName, type RunnerName } from './hooks/call-lines.js';
import { findConfiguredHook, locateHook } from './hooks/locate.js';
import { readRunner, runnerPath } from './hooks/runner.js';
import type { Project } from './project.js';

const PATIENCE_MS = 30_000;

/** Runs a hook, and gives the version of Node that answered or else what went wrong. */
export async function probeHook(project: Project, name: RunnerName): Promise<{ node?: string; failure?: string }> {
  const command = name === 'agent-stop' ? agentCall(PROBE) : `${commandOf(project, name)} ${PROBE}`;
  // `yarn change-facts doctor` has Node load Plug'n'Play, which it does not when git starts it.
  const env: Record<string, string> = process.versions.pnp ? { NODE_OPTIONS: '' } : {};
  const output = await createDeadline(PATIENCE_MS)
    .run(() => runAsHook(project.root, command, env))
    .catch(messageOf);
  const lines = output.split(/\r?\n/).filter((line) => line.trim());
  const proof = lines.find((line) => line.startsWith(PROOF));
  if (proof) return { node: proof.slice(PROOF.length) };
  const cause = lines.find((line) => /^\w*Error\b/.test(line)) ?? lines[0] ?? 'change-facts was never reached';
  return {
    failure: truncate(
      cause.replace(/^change-facts: (this \w+ was not checked: )?|\.? Run: .*|\. Install it.*/g, ''),
      300,
    ),
  };
}

/** The file that git starts, if the probe is sure to end before the team's own checks; else the nearest that is safe. */
function commandOf(project: Project, name: HookName): string {
  const configured = findConfiguredHook(project, name);
  if (configured) return configured.command;
  const word = (path: string) => shellWord(portablePath(path));
  const { file, owner } = locateHook(project, name);
  const runner = readBytes(file)?.includes('.change-facts"') && readRunner(project, name);
  if (!runner) return `sh ${word(packagePath('hooks', name))}`;
  if (!runner.stopsProbe) return `sh ${word(runnerPath(project, name))}`;
  return word(owner === 'husky' ? join(project.folder, name) : file);
}

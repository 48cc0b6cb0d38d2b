import { dirname, join } from 'node:path';
import { loadConfig } from '../config/load.js';
import { shellWord } from '../helpers/text.js';
import { AGENT_HOSTS } from '../model/agent-hosts.js';
import type { Diagnosis } from '../model/diagnosis.js';
import { messageOf } from '../model/errors.js';
import { commandIn } from '../package/command.js';
import { isExecutable, isFile, isFolder, readBytes } from '../package/files.js';
import { findJoinedHosts, findSettingsFault } from './agent-settings.js';
import { callsChangeFacts, HOOK_NAMES, type HookName, type RunnerName } from './hooks/call-lines.js';
import { keptFolderOf } from './hooks/kept-hook.js';
import { findConfiguredHook, isRunByPreCommit, locateHook, PRE_COMMIT_CONFIG } from './hooks/locate.js';
import { isOwnHook } from './hooks/own-hook.js';
import { readRunner } from './hooks/runner.js';
import { findUnforwardedHooks } from './managers/inherited-folder.js';
import { probeHook } from './probe.js';
import type { Project } from './project.js';

type Fault = Required<Omit<Diagnosis, 'subject'>>;

const installIn = (project: Project) => `${commandIn(...project.folders)} install`;

/** Follows each hook from git to the package by reading. With `prove`, it then runs those that look right. */
export async function diagnoseHooks(project: Project, { prove = false } = {}): Promise<Diagnosis[]> {
  const diagnoses: Diagnosis[] = [];
  for (const name of HOOK_NAMES) diagnoses.push({ subject: name, ...(await diagnoseHook(project, name, prove)) });
  for (const host of findJoinedHosts(project)) {
    const subject = `agent-stop ${host}`;
    const state = findSettingsFault(project, host);
    if (state)
      diagnoses.push({ subject, state, remedy: `correct that file, then run ${installIn(project)} --agent ${host}` });
    else if (prove) diagnoses.push({ subject, ...(await tryHook(project, 'agent-stop', AGENT_HOSTS[host].file)) });
  }
  const state = 'this global hook is newer than the installation, and does not run here';
  return [
    ...diagnoses,
    ...findUnforwardedHooks(project).map((subject) => ({ subject, state, remedy: installIn(project) })),
  ];
}

export function diagnoseJujutsu(project: Project): Diagnosis[] {
  const state = 'jj runs no git hooks, so its commits and pushes are not checked';
  const remedy = `before \`jj git push\`, and in CI, run ${commandIn(...project.folders)} --branch --fail-on error`;
  return isFolder(join(project.root, '.jj')) ? [{ subject: 'Jujutsu', state, remedy }] : [];
}

export async function diagnoseConfig(project: Project): Promise<Diagnosis> {
  try {
    const { failOn, strict, draft } = await loadConfig(project.root);
    const gate = failOn === 'never' ? 'no finding blocks a push' : `a push is blocked at level ${failOn}`;
    return {
      subject: 'config',
      state: [gate, strict && 'strict', draft && 'drafts are on'].filter(Boolean).join('; '),
    };
  } catch (error) {
    return {
      subject: 'config',
      state: messageOf(error),
      remedy: 'correct it; until then the hooks use only its valid settings',
    };
  }
}

async function diagnoseHook(project: Project, name: HookName, prove: boolean): Promise<Omit<Diagnosis, 'subject'>> {
  if (isRunByPreCommit(project, name))
    return { state: `listed in ${PRE_COMMIT_CONFIG}; not tried, as pre-commit would run its other hooks too` };
  const configured = findConfiguredHook(project, name);
  const fault = configured ? undefined : findFault(project, name);
  if (fault) return fault;
  const route = configured ? `hook.${configured.name} in git's config` : describeRoute(project, name);
  return prove ? tryHook(project, name, route) : { state: `runs from ${route}` };
}

async function tryHook(project: Project, name: RunnerName, route: string): Promise<Omit<Diagnosis, 'subject'>> {
  const { node, failure } = await probeHook(project, name);
  if (node) return { state: `runs from ${route}, on Node ${node}` };
  return {
    state: `it was started from ${route}, and failed: ${failure}`,
    remedy: `mend that, then run ${installIn(project)}`,
  };
}

function describeRoute(project: Project, name: HookName): string {
  const { file } = locateHook(project, name);
  const kept = join(keptFolderOf(dirname(file)), name);
  const also = isOwnHook(readBytes(file)) && isExecutable(kept) ? `, with ${project.show(kept)}` : '';
  return project.show(file) + also;
}

function findFault(project: Project, name: HookName): Fault | undefined {
  const { file, owner } = locateHook(project, name);
  const entry = join(project.folder, name);
  const script = readBytes(file) ?? '';
  if (project.hooksPath && (owner === 'husky' ? !isFile(entry) : !isFolder(project.folder))) {
    const state = `core.hooksPath is ${project.hooksPath.value}, where git finds no hook`;
    return {
      state,
      remedy:
        owner === 'husky'
          ? `npx husky && ${installIn(project)}`
          : `correct core.hooksPath, or run ${installIn(project)}`,
    };
  }
  if (!callsChangeFacts(script)) {
    const why = project.hooksPath ? ` (core.hooksPath is ${project.hooksPath.value})` : '';
    const state = `${project.show(file)} ${isFile(file) ? 'does not call change-facts' : 'does not exist'}${why}`;
    return { state, remedy: installIn(project) };
  }
  for (const hook of owner === 'husky' ? [entry] : [entry, file]) {
    const shown = project.show(hook);
    if (!isExecutable(hook)) return { state: `${shown} is not executable`, remedy: `chmod +x ${shellWord(shown)}` };
    if (process.platform !== 'win32' && /^#!.*\r\n/.test(readBytes(hook) ?? '')) {
      return { state: `${shown} has CRLF line endings`, remedy: 'save it with LF line endings' };
    }
  }
  if (/^(exit|exec [^<>\d])/m.test(script.slice(0, script.search(/^[^#\n]*change-facts/m)))) {
    return { state: `${project.show(file)} ends before it calls change-facts`, remedy: 'move that call to the top' };
  }
  return findSwitch(script + readBytes(entry), owner === 'husky') ?? findRunnerFault(project, name, script);
}

function findSwitch(scripts: string, isHusky: boolean): Fault | undefined {
  const switches = [
    { variable: 'SKIP_SIMPLE_GIT_HOOKS', off: '1', applies: scripts.includes('SKIP_SIMPLE_GIT_HOOKS') },
    { variable: 'HUSKY', off: '0', applies: isHusky || scripts.includes('husky.sh') },
    { variable: 'LEFTHOOK', off: '0', applies: scripts.includes('[ -f "$0.change-facts" ] &&') },
  ];
  const set = switches.find(({ variable, off, applies }) => applies && process.env[variable] === off);
  return set && { state: `${set.variable}=${set.off} turns it off`, remedy: `unset ${set.variable}` };
}

function findRunnerFault(project: Project, name: HookName, script: string): Fault | undefined {
  // A call written by hand needs no runner.
  if (!script.includes('.change-facts"')) return undefined;
  const runner = readRunner(project, name);
  if (!runner) return { state: 'it is not set up in this clone', remedy: installIn(project) };
  // The Node on this shell's PATH would hide that from a trial run.
  if (isExecutable(runner.node)) return undefined;
  return {
    state: `${runner.node} is gone, so it does not run where Node is not on PATH, as in many editors`,
    remedy: installIn(project),
  };
}

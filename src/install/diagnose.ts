import { delimiter, dirname, join, resolve } from 'node:path';
import { loadConfig } from '../config/load.js';
import type { Diagnosis } from '../model/diagnosis.js';
import { messageOf } from '../model/errors.js';
import { shellWord } from '../model/text.js';
import { isExecutable, isFile, isFolder, isPresent, readBytes } from './files.js';
import { callsChangeFacts, HOOK_NAMES, type HookName } from './hooks/call-lines.js';
import { keptFolderOf } from './hooks/kept-hook.js';
import { locateHook } from './hooks/locate.js';
import { isOwnHook } from './hooks/own-hook.js';
import { readRunner } from './hooks/runner.js';
import { findUnforwardedHooks } from './managers/inherited-folder.js';
import { isRunByPreCommit, PRE_COMMIT_CONFIG } from './managers/pre-commit.js';
import type { Project } from './project.js';

type Fault = Required<Omit<Diagnosis, 'subject'>>;

const INSTALL = 'change-facts install';

/** Follows each hook from git to the package, without running any of the repository's scripts. */
export function diagnoseHooks(project: Project): Diagnosis[] {
  return [
    ...HOOK_NAMES.map((name) => ({ subject: name, ...diagnoseHook(project, name) })),
    ...findUnforwardedHooks(project).map((name) => ({
      subject: name,
      state: 'this global hook is newer than the installation, and does not run here',
      remedy: INSTALL,
    })),
  ];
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
    return { subject: 'config', state: messageOf(error), remedy: 'correct it; until then the hooks use the defaults' };
  }
}

function diagnoseHook(project: Project, name: HookName): Omit<Diagnosis, 'subject'> {
  if (isRunByPreCommit(project, name)) return { state: `runs from ${PRE_COMMIT_CONFIG}` };
  return findFault(project, name) ?? describeRoute(project, name);
}

function describeRoute(project: Project, name: HookName): { state: string } {
  const { file } = locateHook(project, name);
  const kept = join(keptFolderOf(dirname(file)), name);
  const also = isOwnHook(readBytes(file)) && isExecutable(kept) ? `, with ${project.show(kept)}` : '';
  return { state: `runs from ${project.show(file)}${also}` };
}

function findFault(project: Project, name: HookName): Fault | undefined {
  const { file, owner } = locateHook(project, name);
  const entry = join(project.folder, name);
  const script = readBytes(file) ?? '';
  if (project.hooksPath && (owner === 'husky' ? !isFile(entry) : !isFolder(project.folder))) {
    const state = `core.hooksPath is ${project.hooksPath.value}, where git finds no hook`;
    return {
      state,
      remedy: owner === 'husky' ? `npx husky && ${INSTALL}` : `correct core.hooksPath, or run ${INSTALL}`,
    };
  }
  if (!callsChangeFacts(script)) {
    const why = project.hooksPath ? ` (core.hooksPath is ${project.hooksPath.value})` : '';
    const state = `${project.show(file)} ${isFile(file) ? 'does not call change-facts' : 'does not exist'}${why}`;
    return { state, remedy: INSTALL };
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
  if (!runner) return { state: 'it is not set up in this clone', remedy: INSTALL };
  const onPath = (process.env.PATH ?? '').split(delimiter).flatMap((at) => [join(at, 'node'), join(at, 'node.exe')]);
  if (![runner.node, ...onPath].some(isExecutable)) {
    return { state: `${runner.node} is gone, and there is no Node on PATH`, remedy: INSTALL };
  }
  const isWhole = (home: string) =>
    ['bin/change-facts.cjs', 'dist'].every((part) => isPresent(resolve(project.root, home, part)));
  if (runner.packages.some(isWhole)) return undefined;
  return {
    state: `the package is missing from ${runner.packages[0]}`,
    remedy: `install it again, then run ${INSTALL}`,
  };
}

import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { isPresent, readBytes } from '../package/files.js';
import { leaveHosts } from './agent-settings.js';
import { HOOK_NAMES, type HookName } from './hooks/call-lines.js';
import { keptFolderOf, removeKeptFolder, restoreHook } from './hooks/kept-hook.js';
import { locateHook } from './hooks/locate.js';
import { isOwnHook, removeOwnHook } from './hooks/own-hook.js';
import { runnerPath } from './hooks/runner.js';
import { removeCall } from './hooks/shared-script.js';
import { forwardersFolder, stopForwarding } from './managers/inherited-folder.js';
import { leaveLefthook } from './managers/lefthook.js';
import { leaveSimpleGitHooks } from './managers/simple-git-hooks.js';
import { removePrepareScript } from './prepare-script.js';
import { defaultHooksFolder, type Project } from './project.js';

/** Gives a line for each thing that it changed. Drafts and skills stay: they may hold someone's text. */
export async function uninstallHooks(project: Project): Promise<string[]> {
  const changes: string[] = [];
  // `core.hooksPath` may have changed since the hooks were installed.
  for (const folder of new Set([project.folder, defaultHooksFolder(project), forwardersFolder(project)])) {
    for (const name of HOOK_NAMES) changes.push(...disconnectHook({ ...project, folder }, name));
    if (!removeKeptFolder(folder)) changes.push(`${project.show(keptFolderOf(folder))}: left, as it holds a hook`);
  }
  const runners = [...HOOK_NAMES, 'agent-stop' as const].map((name) => runnerPath(project, name));
  for (const runner of runners.filter(isPresent)) {
    rmSync(runner);
    changes.push(`${project.show(runner)}: removed`);
  }
  return [
    ...changes,
    ...(await stopForwarding(project)),
    ...leaveLefthook(project),
    ...leaveSimpleGitHooks(project),
    ...leaveHosts(project),
    ...removePrepareScript(project),
  ];
}

function disconnectHook(project: Project, name: HookName): string[] {
  const hook = join(project.folder, name);
  const changes = [];
  // pre-commit and lefthook rename a hook that is in their way.
  for (const file of new Set([locateHook(project, name).file, hook, `${hook}.legacy`, `${hook}.old`])) {
    if (isOwnHook(readBytes(file))) removeOwnHook(file, name);
    else if (!removeCall(file)) continue;
    changes.push(`${project.show(file)}: ${isPresent(file) ? 'restored' : 'removed'}`);
  }
  restoreHook(hook, name);
  return changes;
}

import { dirname, join } from 'node:path';
import { ChangeFactsError } from '../model/errors.js';
import { isExecutable, isFolder, isPresent, readBytes } from '../package/files.js';
import { findJoinedHosts } from './agent-settings.js';
import {
  callsChangeFacts,
  HOOK_NAMES,
  type HookName,
  NEARBY_CALL,
  portableCall,
  type RunnerName,
} from './hooks/call-lines.js';
import { keptFolderOf, linkNeighbours } from './hooks/kept-hook.js';
import { findConfiguredHook, locateHook, usesDefaultFolder } from './hooks/locate.js';
import { installOwnHook, isOwnHook } from './hooks/own-hook.js';
import { runnerPath, writeRunner } from './hooks/runner.js';
import { addCall } from './hooks/shared-script.js';
import { forwardInheritedHooks } from './managers/inherited-folder.js';
import { joinLefthook } from './managers/lefthook.js';
import { joinSimpleGitHooks } from './managers/simple-git-hooks.js';
import { addPrepareScript } from './prepare-script.js';
import type { Project } from './project.js';

/** Gives a line for each thing that it changed. With `editManifests` off, no JSON file of the project is touched. */
export async function installHooks(found: Project, { editManifests }: { editManifests: boolean }): Promise<string[]> {
  if (isPresent(found.folder) && !isFolder(found.folder)) {
    const cause = `git runs no hooks, because ${found.show(found.folder)} is not a folder`;
    throw new ChangeFactsError('INSTALL_FAILED', `${cause}. See: git config --show-origin core.hooksPath`);
  }
  const changes: string[] = [];
  const renewed = HOOK_NAMES.filter((name) => writeRunner(found, name));
  const project = await forwardInheritedHooks(found);
  if (project.folder !== found.folder) {
    changes.push(`core.hooksPath: now ${project.show(project.folder)} here, which also runs the global hooks`);
  }
  for (const name of HOOK_NAMES) {
    const change = await connectHook(project, name);
    if (change) changes.push(change);
    if (renewed.includes(name)) changes.push(describeRunner(project, name));
  }
  if (findJoinedHosts(project).length > 0 && writeRunner(project, 'agent-stop'))
    changes.push(describeRunner(project, 'agent-stop'));
  linkNeighbours(project.folder);
  if (usesDefaultFolder(project)) {
    changes.push(...(await joinLefthook(project)), ...(editManifests ? joinSimpleGitHooks(project) : []));
  }
  return [...changes, ...(editManifests ? addPrepareScript(project) : [])];
}

function describeRunner(project: Project, name: RunnerName): string {
  return `${project.show(runnerPath(project, name))}: uses this Node and this change-facts`;
}

async function connectHook(project: Project, name: HookName): Promise<string | undefined> {
  const { file, owner } = locateHook(project, name);
  const script = readBytes(file) ?? '';
  if (findConfiguredHook(project, name) && !isOwnHook(script)) return undefined;
  if (callsChangeFacts(script) && !isOwnHook(script)) return undefined;
  const call = usesDefaultFolder(project) && owner !== 'team' ? NEARBY_CALL : portableCall(name);
  if (owner === 'git' || owner === 'pre-commit' || isOwnHook(script)) {
    if (!(await installOwnHook(file, name, call))) return undefined;
    const kept = join(keptFolderOf(dirname(file)), name);
    return `${project.show(file)}: written${isExecutable(kept) ? `; it also runs ${project.show(kept)}` : ''}`;
  }
  addCall(file, call);
  return `${project.show(file)}: added one line that calls change-facts`;
}

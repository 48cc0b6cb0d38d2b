import { join } from 'node:path';
import { isNode } from '../../code/data/values.js';
import { HOOK_NAMES, type HookName, NEARBY_CALL } from '../hooks/call-lines.js';
import { editJsonFile, propertyOf, removeProperty, setProperty } from '../json-edit.js';
import type { Project } from '../project.js';

// A config in JavaScript is never run or edited. There, the prepare script puts the hooks back.
const CONFIGS: [file: string, path: string[]][] = [
  ['.simple-git-hooks.json', []],
  ['simple-git-hooks.json', []],
  ['package.json', ['simple-git-hooks']],
];

/** The project's own simple-git-hooks overwrites or deletes every hook, unless its config calls ours. */
export function joinSimpleGitHooks(project: Project): string[] {
  return editConfigs(project, withCall).map((file) => `${file}: simple-git-hooks now keeps change-facts; commit it`);
}

export function leaveSimpleGitHooks(project: Project): string[] {
  return editConfigs(project, withoutCall).map((file) => `${file}: took change-facts out of simple-git-hooks`);
}

type Edit = (text: string, path: string[], config: Record<string, unknown>, name: HookName) => string;

function editConfigs(project: Project, edit: Edit): string[] {
  const editAll = (text: string, path: string[]) => {
    const config = propertyOf(text, path);
    if (!isNode(config)) return text;
    return HOOK_NAMES.reduce((result, name) => edit(result, [...path, name], config, name), text);
  };
  return project.folders
    .flatMap((folder) => CONFIGS.map(([name, path]) => ({ file: join(folder, name), path })))
    .filter(({ file, path }) => editJsonFile(file, (text) => editAll(text, path)))
    .map(({ file }) => project.show(file));
}

function withCall(text: string, path: string[], config: Record<string, unknown>, name: HookName): string {
  const { [name]: command, preserveUnused } = config;
  if (typeof command === 'string') {
    return command.includes('change-facts') ? text : setProperty(text, path, `${NEARBY_CALL}; ${command}`);
  }
  const isPreserved = Array.isArray(preserveUnused) ? preserveUnused.includes(name) : preserveUnused;
  return isPreserved ? text : setProperty(text, path, NEARBY_CALL);
}

function withoutCall(text: string, path: string[], config: Record<string, unknown>, name: HookName): string {
  const command = config[name];
  if (command === NEARBY_CALL) return removeProperty(text, path);
  if (typeof command !== 'string' || !command.startsWith(`${NEARBY_CALL}; `)) return text;
  return setProperty(text, path, command.slice(`${NEARBY_CALL}; `.length));
}

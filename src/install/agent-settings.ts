import { readFileSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { asNode, isNode } from '../code/data/values.js';
import { AGENT_HOSTS, type AgentHost, HOST_NAMES, type HostName } from '../model/agent-hosts.js';
import { ChangeFactsError } from '../model/errors.js';
import { isPresent, readBytes, removeIfEmpty, writeText } from '../package/files.js';
import { agentCall } from './hooks/call-lines.js';
import {
  appendItem,
  editJsonFile,
  findFileFault,
  type JsonPath,
  propertyOf,
  readJsonText,
  removeProperty,
} from './json-edit.js';
import type { Project } from './project.js';

const CALL = 'change-facts hook agent-stop';

/** The hosts whose project settings call the stop hook, through our command or one written by hand. */
export function findJoinedHosts({ root }: Project): HostName[] {
  return HOST_NAMES.filter((name) => readBytes(join(root, AGENT_HOSTS[name].file))?.includes(CALL));
}

/** Why the host would not run our hook from its settings, if it would not. */
export function findSettingsFault({ root }: Project, name: HostName): string | undefined {
  const { file, event, required = {} }: AgentHost = AGENT_HOSTS[name];
  const fault = findShapeFault(join(root, file), event);
  if (fault) return `${file} ${fault}`;
  const text = readFileSync(join(root, file), 'utf8');
  const missing = Object.keys(required).find((key) => propertyOf(text, [key]) === undefined);
  if (!findCall(text, event)) return `${file} does not call it under hooks.${event}`;
  if (missing) return `${file} lacks "${missing}"`;
  return propertyOf(text, ['disableAllHooks']) === true ? `"disableAllHooks" in ${file} turns it off` : undefined;
}

/** Changes no file unless it can change them all. */
export function joinHosts({ root }: Project, names: HostName[]): string[] {
  const edits = [...new Set(names)].flatMap((name) => {
    const { file, event, entry } = AGENT_HOSTS[name];
    const path = join(root, file);
    if (!isPresent(path) || readBytes(path)?.trim() === '') return [{ file, text: renderSettings(name) }];
    const fault = findShapeFault(path, event);
    if (fault)
      throw new ChangeFactsError(
        'INSTALL_FAILED',
        `${file} ${fault}, so nothing was changed. Correct it, and run this again`,
      );
    const text = readFileSync(path, 'utf8');
    return findCall(text, event) ? [] : [{ file, text: appendItem(text, ['hooks', event], entry(agentCall(name))) }];
  });
  for (const { file, text } of edits) writeText(join(root, file), text);
  return edits.map(({ file }) => `${file}: the agent is now checked before it stops; commit it`);
}

export function leaveHosts(project: Project): string[] {
  return findJoinedHosts(project).flatMap((name) => {
    const { file, event } = AGENT_HOSTS[name];
    const path = join(project.root, file);
    if (readBytes(path)?.replaceAll('\r', '') !== renderSettings(name)) {
      return editJsonFile(path, (text) => withoutCall(text, event)) ? [`${file}: took change-facts out`] : [];
    }
    rmSync(path);
    for (let folder = dirname(file); folder !== '.'; folder = dirname(folder))
      removeIfEmpty(join(project.root, folder));
    return [`${file}: removed`];
  });
}

function renderSettings(name: HostName): string {
  const { required, event, entry }: AgentHost = AGENT_HOSTS[name];
  return `${JSON.stringify({ ...required, hooks: { [event]: [entry(agentCall(name))] } }, null, 2)}\n`;
}

function findShapeFault(path: string, event: string): string | undefined {
  const text = readJsonText(path);
  if (text === undefined) return findFileFault(path);
  const { hooks = {} } = asNode(propertyOf(text, []));
  const canHoldHook = isNode(hooks) && (hooks[event] === undefined || Array.isArray(hooks[event]));
  return canHoldHook ? undefined : `is not a JSON object with a list at hooks.${event}`;
}

/** Where our entry stands, or only our command where someone has put theirs in the same group. */
function findCall(text: string, event: string): JsonPath | undefined {
  const indexIn = (list: unknown) =>
    Array.isArray(list) ? list.findIndex((item) => JSON.stringify(item).includes(CALL)) : -1;
  const index = indexIn(propertyOf(text, ['hooks', event]));
  if (index < 0) return undefined;
  const path = ['hooks', event, index];
  const group = propertyOf(text, [...path, 'hooks']);
  return Array.isArray(group) && group.length > 1 ? [...path, 'hooks', indexIn(group)] : path;
}

function withoutCall(text: string, event: string): string {
  const path = findCall(text, event);
  return path ? removeProperty(text, path) : text;
}

import { rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { editConfig } from '../config/edit.js';
import { findConfigFile, loadConfig } from '../config/load.js';
import { isPresent, readBytes, removeIfEmpty, writeAtomically } from '../package/files.js';
import { editJsonFile, propertyOf, readJsonText, removeProperty, setProperty } from './json-edit.js';
import type { Project } from './project.js';

/** Sets `draft` in the config, and notes in the git directory that it was not the user who did. */
export async function enableDraft(project: Project): Promise<string[]> {
  if ((await loadConfig(project.root)).draft) return [];
  const { name, path, key } = findConfigFile(project.root);
  const at = key ? [key, 'draft'] : ['draft'];
  const note = { created: !isPresent(path), wasOff: propertyOf(readJsonText(path) ?? '', at) === false };
  if (!editJsonFile(path, (text) => setProperty(text, at, true))) editConfig(project.root, ['draft'], true);
  writeAtomically(notePath(project), JSON.stringify(note));
  return [`${name}: set "draft", so both hooks write a draft summary; commit it if the team wants that too`];
}

export function restoreDraftSetting(project: Project): string[] {
  const note = readJsonText(notePath(project));
  if (!note) return [];
  rmSync(notePath(project));
  removeIfEmpty(dirname(notePath(project)));
  const { name, path, key } = findConfigFile(project.root);
  const at = key ? [key, 'draft'] : ['draft'];
  const restore = (text: string) => {
    if (propertyOf(text, at) !== true) return text;
    return propertyOf(note, ['wasOff']) ? setProperty(text, at, false) : removeProperty(text, at);
  };
  if (!editJsonFile(path, restore)) return [];
  const isEmptied = propertyOf(note, ['created']) && /^\s*\{\s*\}\s*$/.test(readBytes(path) ?? '');
  if (isEmptied) rmSync(path);
  return [`${name}: ${isEmptied ? 'removed, as it held only' : 'took back'} "draft"`];
}

function notePath(project: Project): string {
  return join(project.commonDir, 'change-facts', 'install-draft.json');
}

import { readdirSync, rmSync } from 'node:fs';
import { basename, isAbsolute, join } from 'node:path';
import { setHooksPath } from '../../git/hook-setup.js';
import { shellWord } from '../../helpers/text.js';
import {
  isExecutable,
  isPresent,
  portablePath,
  readBytes,
  removeIfEmpty,
  writeAtomically,
} from '../../package/files.js';
import { keptFolderOf } from '../hooks/kept-hook.js';
import { isOwnHook } from '../hooks/own-hook.js';
import type { Project } from '../project.js';

// A global `core.hooksPath` serves every repository, so it is not ours to edit. This repository gets a folder of its
// own instead, with a forwarder for each global hook.
const FOLDER = 'change-facts-hooks';
const HEADER = '#!/bin/sh\n# Written by `change-facts install`: runs the hook of the global core.hooksPath.\n';

/** Gives the project as git sees it afterwards. Also mends the setting after the repository has moved. */
export async function forwardInheritedHooks(project: Project): Promise<Project> {
  const { hooksPath, inheritedFolder = '' } = project;
  if (!usesForwarders(project) && !(hooksPath?.inherited && isAbsolute(hooksPath.value))) return project;
  const folder = forwardersFolder(project);
  const forwarding = { ...project, folder, hooksPath: { value: portablePath(folder), inherited: false } };
  for (const name of findUnforwardedHooks(forwarding)) {
    const hook = shellWord(portablePath(join(inheritedFolder, name)));
    const home = isOwnHook(readBytes(join(folder, name))) ? keptFolderOf(folder) : folder;
    writeAtomically(join(home, name), `${HEADER}[ ! -x ${hook} ] || exec ${hook} "$@"\n`, 0o755);
  }
  if (project.folder !== folder) await setHooksPath(project.root, forwarding.hooksPath.value);
  return forwarding;
}

export async function stopForwarding(project: Project): Promise<string[]> {
  const folder = forwardersFolder(project);
  for (const name of listFolder(folder)) {
    if (readBytes(join(folder, name))?.startsWith(HEADER)) rmSync(join(folder, name));
  }
  removeIfEmpty(folder);
  if (!usesForwarders(project)) return [];
  await setHooksPath(project.root, undefined);
  return ['core.hooksPath: the global setting applies again'];
}

export function findUnforwardedHooks(project: Project): string[] {
  const { folder, inheritedFolder } = project;
  if (!inheritedFolder || !usesForwarders(project)) return [];
  const isForwarded = (name: string) =>
    [folder, keptFolderOf(folder)].some((home) => readBytes(join(home, name))?.startsWith(HEADER));
  return listFolder(inheritedFolder).filter(
    (name) => /^[a-z\d-]+$/.test(name) && isExecutable(join(inheritedFolder, name)) && !isForwarded(name),
  );
}

export function forwardersFolder(project: Project): string {
  return join(project.commonDir, FOLDER);
}

function usesForwarders(project: Project): boolean {
  return basename(project.folder) === FOLDER;
}

function listFolder(folder: string): string[] {
  return isPresent(folder) ? readdirSync(folder).sort() : [];
}

import { cpSync, mkdirSync, readdirSync, renameSync, rmSync, symlinkSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { isPresent, readBytes, removeIfEmpty } from '../../package/files.js';
import { HOOK_NAMES, type HookName } from './call-lines.js';

/**
 * Many hooks read their own name, load a neighbour or are relative links. So a displaced hook keeps its name, in a
 * folder at the same depth that links to all its old neighbours.
 */
export function keptFolderOf(folder: string): string {
  return `${folder}.before-change-facts`;
}

export function keepHook(file: string, name: HookName): void {
  const kept = join(keptFolderOf(dirname(file)), name);
  mkdirSync(dirname(kept), { recursive: true });
  if (isPresent(kept) && readBytes(kept) !== readBytes(file)) renameSync(kept, unusedName(kept));
  renameSync(file, kept);
}

export function linkNeighbours(folder: string): void {
  const keptFolder = keptFolderOf(folder);
  if (!isPresent(keptFolder)) return;
  const isLeftOut = new RegExp(`^(${HOOK_NAMES.join('|')}|agent-stop)(\\.legacy|\\.change-facts)?$|\\.sample$`);
  for (const entry of readdirSync(folder)) {
    if (isLeftOut.test(entry) || isPresent(join(keptFolder, entry))) continue;
    try {
      symlinkSync(join('..', basename(folder), entry), join(keptFolder, entry));
    } catch {
      // Windows lets few users make links.
      cpSync(join(folder, entry), join(keptFolder, entry), { recursive: true });
    }
  }
}

/** Moves the kept hook to `file`, unless another tool has put a different hook there since. */
export function restoreHook(file: string, name: HookName): void {
  const kept = join(keptFolderOf(dirname(file)), name);
  if (isPresent(kept) && (!isPresent(file) || readBytes(file) === readBytes(kept))) renameSync(kept, file);
}

/** Says whether the folder is gone. It stays for as long as it holds a hook. */
export function removeKeptFolder(folder: string): boolean {
  const keptFolder = keptFolderOf(folder);
  if (!isPresent(keptFolder)) return true;
  if (HOOK_NAMES.some((name) => isPresent(join(keptFolder, name)))) return false;
  for (const entry of readdirSync(keptFolder, { withFileTypes: true })) {
    const isStandIn = isPresent(join(folder, entry.name)) || (entry.isSymbolicLink() && !/\.\d+$/.test(entry.name));
    if (isStandIn) rmSync(join(keptFolder, entry.name), { recursive: true });
  }
  removeIfEmpty(keptFolder);
  return !isPresent(keptFolder);
}

function unusedName(path: string, number = 1): string {
  return isPresent(`${path}.${number}`) ? unusedName(path, number + 1) : `${path}.${number}`;
}

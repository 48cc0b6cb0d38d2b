import { dirname, join } from 'node:path';
import { type HookSetup, readHookSetup } from '../git/hook-setup.js';
import { isInside, portablePath, realPathOf } from '../package/files.js';

export interface Project extends HookSetup {
  /** From the current folder up to the root. */
  folders: string[];
  /** A path as a message shows it. */
  show(path: string): string;
}

export async function openProject(cwd: string): Promise<Project> {
  const setup = await readHookSetup(cwd);
  const folders = [];
  for (let folder = realPathOf(cwd); isInside(setup.root, folder) && folder !== setup.root; folder = dirname(folder)) {
    folders.push(folder);
  }
  return { ...setup, folders: [...folders, setup.root], show: (path) => portablePath(path, setup.root) };
}

export function defaultHooksFolder(project: Project): string {
  return join(project.commonDir, 'hooks');
}

import { resolve } from 'node:path';
import { ChangeFactsError } from '../model/errors.js';
import { type Git, withGit } from './run.js';

/** Where git looks for hooks. Every path is absolute. */
export interface HookSetup {
  root: string;
  /** The git directory that all linked worktrees share. */
  commonDir: string;
  folder: string;
  /** The value of `core.hooksPath`, and whether it comes from outside the repository's own config. */
  hooksPath: { value: string; inherited: boolean } | undefined;
  /** The folder that the global or system config names, even where the repository overrides it. */
  inheritedFolder: string | undefined;
  /** The hooks that git's config defines and git runs, which it does from 2.54 on. */
  configured: { event: string; name: string; command: string }[];
}

export function readHookSetup(cwd: string): Promise<HookSetup> {
  return withGit(cwd, async (git) => {
    const top = await git.ask(['rev-parse', '--show-toplevel']);
    if (!top) throw new ChangeFactsError('NOT_A_REPOSITORY', `${cwd} is not in a git work tree`);
    const root = resolve(top);
    const [commonDir, settings = ''] = await Promise.all([
      git.at(root).text(['rev-parse', '--git-common-dir']),
      git.at(root).ask(['config', '--null', '--show-scope', '--type=path', '--get-all', 'core.hooksPath']),
    ]);
    const values = [...settings.matchAll(/([^\0]+)\0([^\0]*)\0/g)].map(([, scope, value = '']) => ({
      value,
      inherited: scope !== 'local' && scope !== 'worktree',
    }));
    const inherited = values.findLast((setting) => setting.inherited);
    const folder = await git.at(root).text(['rev-parse', '--git-path', 'hooks']);
    return {
      root,
      commonDir: resolve(root, commonDir.slice(0, -1)),
      folder: resolve(root, folder.slice(0, -1)),
      hooksPath: values.at(-1),
      configured: await readConfiguredHooks(git),
      inheritedFolder: inherited && resolve(root, inherited.value),
    };
  });
}

async function readConfiguredHooks(git: Git): Promise<HookSetup['configured']> {
  const listing = (await git.ask(['config', '--null', '--get-regexp', '^hook\\..*\\.(command|event)$'])) ?? '';
  const settings = [...listing.matchAll(/hook\.([^\n]*)\.(\w+)\n([^\0]*)/g)];
  const hooks = [];
  for (const [, name = '', key, event = ''] of settings) {
    if (key !== 'event') continue;
    const command = settings.findLast((setting) => setting[1] === name && setting[2] === 'command')?.[3];
    // Git knows best which are on: it marks a disabled one, and an older git has no such list.
    const running = (await git.ask(['hook', 'list', '--', event]))?.split('\n');
    if (command && running?.includes(name)) hooks.push({ event, name, command });
  }
  return hooks;
}

/** Runs a command line where and how git runs a hook, and gives all that it printed. */
export function runAsHook(root: string, command: string, env: Record<string, string>): Promise<string> {
  const alias = `alias.change-facts-hook=!exec 2>&1; (${command}\n); exit 0`;
  return withGit(root, (git) => git.text(['-c', alias, 'change-facts-hook'], { env }));
}

/** Sets `core.hooksPath` in the repository's own config; undefined removes it. */
export async function setHooksPath(root: string, value: string | undefined): Promise<void> {
  const change = value === undefined ? ['--unset', 'core.hooksPath'] : ['core.hooksPath', value];
  await withGit(root, (git) => git.text(['config', '--local', ...change]));
}

/** Makes `folder` an empty repository whose hooks lie in `hooksFolder`. */
export async function createScratchRepository(folder: string, hooksFolder: string): Promise<void> {
  await withGit(folder, (git) => git.text(['init', '--quiet', '--template=']));
  await setHooksPath(folder, hooksFolder);
}

export async function isIgnored(root: string, path: string): Promise<boolean> {
  return (await withGit(root, (git) => git.ask(['check-ignore', '--quiet', '--', path]))) !== undefined;
}

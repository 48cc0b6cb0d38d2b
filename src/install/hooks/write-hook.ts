import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setHooksFromConfig } from 'simple-git-hooks';
import { createScratchRepository } from '../../git/hook-setup.js';
import { ChangeFactsError } from '../../model/errors.js';
import { readBytes } from '../../package/files.js';
import type { HookName } from './call-lines.js';

/**
 * Has simple-git-hooks write one hook into `folder`. It guesses the folder, sometimes wrongly, and may load the
 * project's JavaScript config. So it runs in a scratch repository that names the folder and holds our config.
 */
export async function writeHook(folder: string, name: HookName, command: string): Promise<void> {
  const scratch = mkdtempSync(join(tmpdir(), 'change-facts-'));
  const { info } = console;
  // A hook that runs `npm install` passes these on, and they would lead git back to the real repository.
  const located = Object.entries(process.env).filter(([key]) => /^GIT_(DIR|WORK_TREE|COMMON_DIR)$/.test(key));
  try {
    for (const [key] of located) delete process.env[key];
    console.info = () => {};
    await createScratchRepository(scratch, folder);
    const config = { 'simple-git-hooks': { [name]: command, preserveUnused: true } };
    writeFileSync(join(scratch, 'package.json'), JSON.stringify(config));
    await setHooksFromConfig(scratch, []);
  } finally {
    console.info = info;
    Object.assign(process.env, Object.fromEntries(located));
    rmSync(scratch, { recursive: true, force: true });
  }
  if (!readBytes(join(folder, name))?.endsWith(command)) {
    throw new ChangeFactsError('INSTALL_FAILED', `simple-git-hooks did not write ${join(folder, name)}`);
  }
}

import { rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { createOnce } from '../package/files.js';
import { CONFIG_FILE } from './load.js';

/** An edit takes milliseconds, so an older lock was left by a process that died. */
const ABANDONED_MS = 10_000;

/** Lets one process at a time read and rewrite the config. */
export async function withConfigLock<Result>(root: string, edit: () => Promise<Result>): Promise<Result> {
  const lock = join(root, `${CONFIG_FILE}.lock`);
  const release = () => rmSync(lock, { recursive: true, force: true });
  while (!createOnce(lock)) {
    const held = statSync(lock, { throwIfNoEntry: false });
    if (held && Math.abs(Date.now() - held.mtimeMs) > ABANDONED_MS) release();
    else await setTimeout(10);
  }
  return edit().finally(release);
}

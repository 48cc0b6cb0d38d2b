import { join } from 'node:path';
import { readTextFile } from '../../package/decode.js';
import type { HookName } from '../hooks/call-lines.js';
import { locateHook } from '../hooks/locate.js';
import type { Project } from '../project.js';

export const PRE_COMMIT_CONFIG = '.pre-commit-config.yaml';

/** As in our `.pre-commit-hooks.yaml`. */
const IDS: Record<HookName, string> = { 'pre-push': 'change-facts', 'prepare-commit-msg': 'change-facts-commit' };

/** Whether pre-commit owns this hook and lists ours in its config, so that no script has to call it. */
export function isRunByPreCommit(project: Project, name: HookName): boolean {
  const entry = new RegExp(`^[^#\\n]*\\bid: *["']?${IDS[name]}(?![\\w-])`, 'm');
  return (
    locateHook(project, name).owner === 'pre-commit' &&
    entry.test(readTextFile(join(project.root, PRE_COMMIT_CONFIG)) ?? '')
  );
}

import { loadConfig } from '../../config/load.js';
import { redactSecrets } from '../../facts/secrets/index.js';
import { type Config, DEFAULT_CONFIG } from '../../model/config.js';
import { messageOf } from '../../model/errors.js';
import { inert, paintWith } from '../../report/terminal-text.js';
import { print, wantsColour } from '../output.js';

/** For a hook that someone waits for many times a day. */
export const COMMIT_MS = 5000;

/** A broken config is reported and the defaults apply, so that a typo cannot switch the gate off. */
export async function loadHookConfig(cwd: string): Promise<Config> {
  try {
    return await loadConfig(cwd);
  } catch (error) {
    printHookProblem(`${messageOf(error)}. The default settings apply.`);
    return DEFAULT_CONFIG;
  }
}

export function printHookProblem(message: string): void {
  print('stderr', `${paintWith(wantsColour('stderr')).yellow(`change-facts: ${inert(redactSecrets(message))}`)}\n`);
}

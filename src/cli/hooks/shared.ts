import { findConfigFile, readConfig } from '../../config/load.js';
import { redactSecrets } from '../../facts/secrets/index.js';
import { type Config, DEFAULT_CONFIG } from '../../model/config.js';
import { messageOf } from '../../model/errors.js';
import { inert, paintWith } from '../../report/terminal-text.js';
import { print, wantsColour } from '../output.js';

/** For a hook that someone waits for many times a day. */
export const COMMIT_MS = 5000;

/** What is wrong in the config is reported and the rest applies, so that a typo cannot switch a gate off. */
export async function loadHookConfig(cwd: string): Promise<Config> {
  try {
    const { config, problem } = await readConfig(findConfigFile(cwd));
    if (problem) printHookProblem(`${problem}. The valid settings still apply.`);
    return config;
  } catch (error) {
    printHookProblem(`${messageOf(error)}. The default settings apply.`);
    return DEFAULT_CONFIG;
  }
}

export function printHookProblem(message: string): void {
  print('stderr', `${paintWith(wantsColour('stderr')).yellow(`change-facts: ${inert(redactSecrets(message))}`)}\n`);
}

import { type MissingCache, saveCodeCache } from '../package/code-cache.js';
import { enableTurns } from '../package/deadline.js';
import { preferQuickStart } from '../package/v8-flags.js';
import { main, printFailure } from './main.js';

/** The launcher's entry: everything that concerns the whole process, which the library must leave alone. */
export async function start(args: string[], missingCache?: MissingCache): Promise<void> {
  await import('../git/run.js');
  preferQuickStart();
  enableTurns();
  // Exiting runs the handlers that stop git and remove temporary files; dying from the signal would not.
  process.once('SIGINT', () => process.exit(130));
  process.once('SIGTERM', () => process.exit(143));
  // Past a file size limit the write should fail, as on a full disk. execa's clean-up would make that signal fatal.
  process.on('SIGXFSZ', () => {});
  // Node would exit with 1, which is a verdict.
  process.on('uncaughtException', (error) => void printFailure(error, args).then(process.exit));
  const status = await main(args);
  if (missingCache && args[0] === 'hook') saveCodeCache(missingCache);
  process.exit(status);
}

import { editConfig } from '../../config/edit.js';
import { loadConfig } from '../../config/load.js';
import { withRepository } from '../../engine/repository.js';
import { redactSecrets } from '../../facts/secrets/index.js';
import { parseArguments, usageError } from '../arguments.js';
import { print } from '../output.js';

export async function run(args: string[]): Promise<number> {
  const { values, positionals } = parseArguments(args, { why: { type: 'string' } }, 1);
  const id = positionals[0]?.toLowerCase() ?? '';
  const why = redactSecrets(values.why?.trim() ?? '');
  if (!/^[\da-f]{8}$/.test(id)) throw usageError("allow takes a finding's id: the 8 characters after its rule's code");
  if (!/[^….]/.test(why)) throw usageError('allow needs --why "…" with the reason, for whoever reviews it');

  const root = await withRepository(process.cwd(), async (location) => location.root);
  if ((await loadConfig(root)).allow.some((entry) => entry.id === id)) {
    print('stdout', `${id} is already allowed.\n`);
    return 0;
  }
  const name = editConfig(root, ['allow', -1], { id, why });
  print('stdout', `Allowed ${id} in ${name}. Commit that file, so that CI and your team have it too.\n`);
  return 0;
}

import { editConfig } from '../../config/edit.js';
import { loadConfig } from '../../config/load.js';
import { withConfigLock } from '../../config/lock.js';
import { JUDGED } from '../../engine/collectors.js';
import { analyze, withRepository } from '../../engine/repository.js';
import { redactSecrets } from '../../facts/secrets/index.js';
import type { Location } from '../../git/locate.js';
import type { RepositorySource } from '../../model/source.js';
import { parseArguments, usageError } from '../arguments.js';
import { wasInLastPush } from '../hooks/last-push.js';
import { print } from '../output.js';

const LIKELY_SOURCES: RepositorySource[] = [
  { kind: 'staged' },
  { kind: 'commit', rev: 'HEAD' },
  { kind: 'worktree' },
  { kind: 'branch', worktree: true },
  { kind: 'branch' },
];

export async function run(args: string[]): Promise<number> {
  const { values, positionals } = parseArguments(args, { why: { type: 'string' } }, 1);
  const id = positionals[0]?.toLowerCase() ?? '';
  const why = redactSecrets(values.why?.trim() ?? '');
  if (!/^[\da-f]{8}$/.test(id)) throw usageError("allow takes a finding's id: the 8 characters after its rule's code");
  if (!/[^….]/.test(why)) throw usageError('allow needs --why "…" with the reason, for whoever reviews it');

  await withRepository(process.cwd(), async (location) => {
    const { root } = location;
    const name = await withConfigLock(root, async () => {
      const isAllowed = (await loadConfig(root)).allow.some((entry) => entry.id.toLowerCase() === id);
      return isAllowed ? undefined : editConfig(root, ['allow', -1], { id, why });
    });
    if (!name) return print('stdout', `${id} is already allowed.\n`);
    print('stdout', `Allowed ${id} in ${name}. Commit that file, so that CI and your team have it too.\n`);
    if (await isKnownFinding(location, id)) return;
    print(
      'stderr',
      `${id} matches no finding on this branch or in the last push. Unless it comes from elsewhere, such as CI, check its spelling.\n`,
    );
  });
  return 0;
}

async function isKnownFinding(location: Location, id: string): Promise<boolean> {
  if (wasInLastPush(location, id)) return true;
  const config = await loadConfig(location.root);
  const options = {
    cwd: location.root,
    config: { ...config, allow: config.allow.filter((entry) => entry.id !== id) },
    only: JUDGED,
  };
  for (const source of LIKELY_SOURCES) {
    const analysis = await analyze(location, source, options).catch(() => undefined);
    if (analysis?.report.facts.warnings.some((finding) => finding.id === id)) return true;
  }
  return false;
}

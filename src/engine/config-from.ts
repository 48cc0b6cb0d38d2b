import { findConfigIn, readConfig, requireValid } from '../config/load.js';
import type { Location } from '../git/locate.js';
import { findBase } from '../git/plan.js';
import { resolveCommit } from '../git/revisions.js';
import { commitTree } from '../git/trees.js';
import type { WeakenedCheck } from '../model/checks.js';
import type { Config } from '../model/config.js';

/** The config of a revision, which the change cannot loosen. Rejects with UNKNOWN_REVISION or INVALID_CONFIG. */
export async function loadConfigAt({ git, blobs }: Location, rev: string): Promise<Config> {
  const commit = (await findBase(git, rev)) ?? (await resolveCommit(git, rev));
  const file = await findConfigIn(commitTree(git, blobs, commit));
  return requireValid(await readConfig({ ...file, name: `${rev}:${file.name}` }));
}

export function withOwnAllowances(config: Config, checks: WeakenedCheck[]): Config {
  const added = checks.filter(({ kind, subject }) => kind === 'allowance' && subject);
  return {
    ...config,
    allow: [...config.allow, ...added.map(({ subject, after = '' }) => ({ id: subject, why: after }))],
  };
}

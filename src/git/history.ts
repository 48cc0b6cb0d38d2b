import type { History, PastCommit, Redact } from '../model/history.js';
import type { Git } from './run.js';

/** The branches of a push often start from one commit. */
const latest = new WeakMap<Git, { base: string; ancestors: PastCommit[] }>();

export function openHistory(git: Git, base: string | null, commonDirectory: string): History {
  let commits: Promise<PastCommit[]> | undefined;
  async function read(redact: Redact): Promise<PastCommit[]> {
    if (base === null) return [];
    const known = latest.get(git);
    if (known?.base === base) return known.ancestors;
    const ancestors = await (await import('./history/ancestors.js')).readAncestors(git, base, commonDirectory, redact);
    latest.set(git, { base, ancestors });
    return ancestors;
  }
  return {
    read(redact) {
      commits ??= read(redact);
      return commits;
    },
  };
}

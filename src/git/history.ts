import type { History, PastCommit, Redact } from '../model/history.js';
import type { Git } from './run.js';

export function openHistory(git: Git, base: string | null, commonDirectory: string): History {
  let commits: Promise<PastCommit[]> | undefined;
  const read = async (redact: Redact) =>
    base === null ? [] : (await import('./history/ancestors.js')).readAncestors(git, base, commonDirectory, redact);
  return {
    read(redact) {
      commits ??= read(redact);
      return commits;
    },
  };
}

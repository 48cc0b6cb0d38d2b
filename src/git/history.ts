import type { History } from '../model/history.js';
import { lazy } from '../model/lazy.js';
import type { Git } from './run.js';

export function openHistory(git: Git, base: string | null, commonDirectory: string): History {
  return {
    read: lazy(async () =>
      base === null ? [] : (await import('./history/ancestors.js')).readAncestors(git, base, commonDirectory),
    ),
  };
}

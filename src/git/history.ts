import type { History } from '../model/history.js';
import type { Git } from './run.js';

export function openHistory(_git: Git, base: string | null, _commonDirectory: string): History {
  return { base };
}

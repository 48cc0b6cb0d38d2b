import type { Conflict } from '../../model/conflicts.js';
import type { Collector } from '../collector.js';

export const conflictsCollector: Collector<Conflict[]> = {
  check: 'conflicts',
  empty: [],
  concerns: () => false,
  load: () => Promise.reject(new Error('not available')),
};

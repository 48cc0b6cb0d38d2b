import type { StaleReference } from '../../model/references.js';
import type { Collector } from '../collector.js';

export const columnsCollector: Collector<StaleReference[]> = {
  check: 'columns',
  empty: [],
  concerns: (file) => file.kind === 'migration' && file.status !== 'deleted',
  load: () => import('./collect.js'),
  // The migrations of a saved patch are listed as unread, which covers this too.
  fromPatch: () => [],
};

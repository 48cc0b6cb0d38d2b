import type { StaleReference } from '../../model/references.js';
import type { Collector } from '../collector.js';

export const columnsCollector: Collector<StaleReference[]> = {
  check: 'columns',
  empty: [],
  concerns: () => false,
  load: () => Promise.reject(new Error('not available')),
};

import type { StaleReference } from '../../model/references.js';
import type { Collector } from '../collector.js';

export const referencesCollector: Collector<StaleReference[]> = {
  check: 'references',
  empty: [],
  concerns: () => false,
  load: () => Promise.reject(new Error('not available')),
};

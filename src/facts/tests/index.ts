import type { WeakenedTest } from '../../model/tests.js';
import type { Collector } from '../collector.js';

export const weakenedTestsCollector: Collector<WeakenedTest[]> = {
  check: 'tests',
  empty: [],
  concerns: () => false,
  load: () => Promise.reject(new Error('not available')),
};

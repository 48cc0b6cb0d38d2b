import type { UndocumentedVariable } from '../../model/env.js';
import type { Collector } from '../collector.js';

export const envCollector: Collector<UndocumentedVariable[]> = {
  check: 'env',
  empty: [],
  concerns: () => false,
  load: () => Promise.reject(new Error('not available')),
};

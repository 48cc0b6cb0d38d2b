import type { DependencyEvidence } from '../../model/dependencies.js';
import type { Collector } from '../collector.js';

export const dependenciesCollector: Collector<DependencyEvidence> = {
  check: 'dependencies',
  empty: { changes: [] },
  concerns: () => false,
  load: () => Promise.reject(new Error('not available')),
};

import type { ApiEvidence } from '../../model/api.js';
import type { Collector } from '../collector.js';

export const apiCollector: Collector<ApiEvidence> = {
  check: 'api',
  empty: { changes: [] },
  concerns: () => false,
  load: () => Promise.reject(new Error('not available')),
};

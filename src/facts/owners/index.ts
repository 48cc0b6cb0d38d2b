import type { Ownership } from '../../model/owners.js';
import type { Collector } from '../collector.js';

export const ownersCollector: Collector<Ownership[]> = {
  check: 'owners',
  empty: [],
  concerns: () => false,
  load: () => Promise.reject(new Error('not available')),
};

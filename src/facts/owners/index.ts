import type { Ownership } from '../../model/owners.js';
import type { Collector } from '../collector.js';

export const ownersCollector: Collector<Ownership[]> = {
  check: 'owners',
  empty: [],
  concerns: () => true,
  load: () => import('./collect.js'),
  fromPatch: () => [],
};

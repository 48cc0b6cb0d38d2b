import type { DetailedHighlight } from '../../model/highlights.js';
import type { Collector } from '../collector.js';

export const highlightsCollector: Collector<DetailedHighlight[]> = {
  check: 'highlights',
  empty: [],
  concerns: () => true,
  load: () => import('./collect.js'),
  fromPatch: () => [],
};

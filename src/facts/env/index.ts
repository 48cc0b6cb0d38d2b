import type { UndocumentedVariable } from '../../model/env.js';
import type { Collector } from '../collector.js';
import { addsRead } from './reads.js';

export const envCollector: Collector<UndocumentedVariable[]> = {
  check: 'env',
  empty: [],
  concerns: addsRead,
  load: () => import('./collect.js'),
  wholeTree: true,
};

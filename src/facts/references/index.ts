import type { ReferenceEvidence } from '../../model/references.js';
import type { Collector } from '../collector.js';
import { concerns } from './concerns.js';
import { KINDS } from './kinds/index.js';

export const referencesCollector: Collector<ReferenceEvidence> = {
  check: 'references',
  empty: { stale: [], missing: [] },
  concerns: (file) => KINDS.some((kind) => concerns(kind, file)),
  load: () => import('./driver.js'),
  wholeTree: true,
};

import type { HistoryEvidence } from '../../model/history.js';
import type { Collector } from '../collector.js';

export { findRealEdits } from './edits.js';

const empty: HistoryEvidence = { tests: { kind: 'unknown' }, companions: [] };

export const historyCollector: Collector<HistoryEvidence> = {
  check: 'history',
  empty,
  concerns: ({ kind }) => kind !== 'test' && kind !== 'lockfile' && kind !== 'generated',
  load: () => import('./collect.js'),
  fromPatch: () => empty,
};

import type { HistoryEvidence } from '../../model/history.js';
import type { Collector } from '../collector.js';

export const historyCollector: Collector<HistoryEvidence> = {
  check: 'history',
  empty: {},
  concerns: () => false,
  load: () => Promise.reject(new Error('not available')),
};

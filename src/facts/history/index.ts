import type { HistoryEvidence } from '../../model/history.js';
import type { Collector } from '../collector.js';

export { isBulk } from './bulk.js';
export { changesOnlyComments } from './comments.js';
export { findCodeEdits, findLargestEdits, findRealEdits, measureEdits, needsTest, readChangedLines } from './edits.js';
export { readPast } from './past.js';
export { isTestable } from './testable.js';
export { changesOnlyVersions, isAboutVersions } from './versions.js';

const empty: HistoryEvidence = { tests: { kind: 'unknown' }, companions: [] };

export const historyCollector: Collector<HistoryEvidence> = {
  check: 'history',
  empty,
  concerns: ({ kind }) => kind !== 'test' && kind !== 'lockfile' && kind !== 'generated',
  load: () => import('./collect.js'),
  fromPatch: () => empty,
};

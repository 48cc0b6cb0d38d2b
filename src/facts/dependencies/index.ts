import type { DependencyEvidence } from '../../model/dependencies.js';
import type { Collector } from '../collector.js';
import { lockFormatOf, manifestFormatOf } from './formats.js';

export const dependenciesCollector: Collector<DependencyEvidence> = {
  check: 'dependencies',
  empty: { changes: [], lockfiles: [], mismatches: [], supply: [] },
  concerns: ({ path, oldPath, kind, mode }) =>
    kind !== 'generated' &&
    kind !== 'source' &&
    mode !== '120000' &&
    (isKnown(path) || (oldPath !== undefined && isKnown(oldPath))),
  load: () => import('./collect.js'),
};

function isKnown(path: string): boolean {
  return (manifestFormatOf(path) ?? lockFormatOf(path)) !== undefined;
}

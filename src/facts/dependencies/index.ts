import { manifestFormatOf } from '../../code/packages/formats.js';
import { isRegularFile } from '../../helpers/hunks.js';
import type { DependencyEvidence } from '../../model/dependencies.js';
import type { ClassifiedFile } from '../../model/evidence.js';
import type { Collector } from '../collector.js';
import { lockFormatOf } from './formats.js';
import { compareActionsInPatch } from './patch.js';

const empty: DependencyEvidence = { changes: [], lockfiles: [], mismatches: [], lostLockfiles: [], supply: [] };

export const dependenciesCollector: Collector<DependencyEvidence> = {
  check: 'dependencies',
  empty,
  concerns: (file) =>
    file.kind !== 'generated' &&
    file.kind !== 'source' &&
    isRegularFile(file) &&
    [file.path, file.oldPath].some((path) => path !== undefined && mayMoveDependencies(path, file)),
  load: () => import('./collect.js'),
  fromPatch: (context) => ({ ...empty, changes: compareActionsInPatch(context) }),
};

function mayMoveDependencies(path: string, { hunks = [] }: ClassifiedFile): boolean {
  const format = manifestFormatOf(path);
  if (!format) return lockFormatOf(path) !== undefined;
  const { hint } = format;
  return !hint || hunks.some((hunk) => hunk.some(({ kind, text }) => kind !== ' ' && hint.test(text)));
}

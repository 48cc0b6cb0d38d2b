import { manifestFormatOf } from '../../code/packages/formats.js';
import { readManifest } from '../../code/packages/manifests/pipeline.js';
import { addedLines, isRegularFile, removedLines } from '../../helpers/hunks.js';
import type { HunkLine } from '../../model/change.js';
import type { DependencyChange, DependencyEvidence } from '../../model/dependencies.js';
import type { ClassifiedFile } from '../../model/evidence.js';
import type { Collector, PatchContext } from '../collector.js';
import { lockFormatOf } from './formats.js';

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

/** A saved patch shows a workflow's bumps, as each stands on one line. Other files need the repository. */
function compareActionsInPatch({ concerned, skip }: PatchContext): DependencyChange[] {
  const read = (lines: HunkLine[]) =>
    new Map(readManifest(lines.map(({ text }) => text).join('\n')).requirements.map((each) => [each.name, each]));
  return concerned.flatMap((file) => {
    if (file.kind !== 'ci') {
      skip('known only from a patch', file.path);
      return [];
    }
    const before = read(removedLines(file));
    return [...read(addedLines(file)).values()].flatMap(({ name, spec, kind }) => {
      const from = before.get(name)?.spec;
      return from && from !== spec ? { path: file.path, name, from, to: spec, direct: true, kind } : [];
    });
  });
}

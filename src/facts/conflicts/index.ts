import { isFixture } from '../../code/paths/roles.js';
import { compareLines } from '../../helpers/hunks.js';
import type { HunkLine } from '../../model/change.js';
import type { Conflict } from '../../model/conflicts.js';
import type { ClassifiedFile } from '../../model/evidence.js';
import type { Collector, RepositoryContext } from '../collector.js';
import { findConflict } from './markers.js';

const RECORDS_CONFLICTS = /\.(?:patch|diff|rej|golden)$/i;

export const conflictsCollector: Collector<Conflict[]> = {
  check: 'conflicts',
  empty: [],
  concerns: ({ path, addsMarkers = false }) =>
    addsMarkers && !RECORDS_CONFLICTS.test(path) && (path.endsWith('.snap') || !isFixture(path)),
  load: async () => ({ collect }),
  fromPatch(context) {
    for (const file of context.concerned) if (!file.hunks) context.skip('too many changed lines', file.path);
    return context.concerned.flatMap((file) => conflictsIn(file, file.hunks?.flat() ?? []));
  },
};

async function collect(context: RepositoryContext): Promise<Conflict[]> {
  const { before, after } = context.repository;
  const conflicts: Conflict[] = [];
  for (const file of context.concerned) {
    // A very large change has no hunks, and neither has text that is marked `-diff`.
    const lines = file.hunks?.length
      ? file.hunks.flat()
      : compareLines(await before.read(file.oldPath ?? file.path), (await after.read(file.path)) ?? '');
    conflicts.push(...conflictsIn(file, lines));
  }
  return conflicts;
}

function conflictsIn(file: ClassifiedFile, lines: HunkLine[]): Conflict[] {
  const conflict = findConflict(file.path, lines, file.kind === 'docs' || file.kind === 'asset');
  return conflict ? [conflict] : [];
}

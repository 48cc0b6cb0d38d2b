import { isFixture } from '../../code/paths/roles.js';
import type { HunkLine, Repository } from '../../model/change.js';
import type { Conflict } from '../../model/conflicts.js';
import type { ClassifiedFile } from '../../model/evidence.js';
import type { Collector, PatchContext, RepositoryContext } from '../collector.js';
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
    return findInHunks(context);
  },
};

async function collect(context: RepositoryContext): Promise<Conflict[]> {
  const { concerned, repository } = context;
  const conflicts = findInHunks(context);
  for (const file of concerned.filter(({ hunks, binary }) => !hunks || binary)) {
    conflicts.push(...conflictsIn(file, await compareLines(file, repository)));
  }
  return conflicts;
}

function findInHunks({ concerned }: PatchContext): Conflict[] {
  return concerned.flatMap((file) => conflictsIn(file, file.hunks?.flat() ?? []));
}

function conflictsIn(file: ClassifiedFile, lines: HunkLine[]): Conflict[] {
  const conflict = findConflict(file.path, lines, file.kind === 'docs' || file.kind === 'asset');
  return conflict ? [conflict] : [];
}

/** A stand-in for the hunks of a very large change, or of text that git calls binary: the lines that the old file did not have. */
async function compareLines({ path, oldPath }: ClassifiedFile, { before, after }: Repository): Promise<HunkLine[]> {
  const [oldText = '', text = ''] = await Promise.all([before.read(oldPath ?? path), after.read(path)]);
  const oldLines = new Set(oldText.split('\n'));
  return text
    .split('\n')
    .map((line, index) => ({ kind: oldLines.has(line) ? ' ' : '+', text: line, number: index + 1 }));
}

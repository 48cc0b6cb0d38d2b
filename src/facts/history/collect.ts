import type { ClassifiedFile } from '../../model/evidence.js';
import type { HistoryEvidence } from '../../model/history.js';
import type { RepositoryContext } from '../collector.js';
import { symbolsCollector } from '../symbols/index.js';
import { findMissingCompanions } from './missing-companions.js';
import { readPast } from './past.js';
import { readTestRecord } from './test-record.js';

/** History is asked about the largest edits, which speak for the change. */
const MOST_FILES = 50;

export async function collect(context: RepositoryContext): Promise<HistoryEvidence> {
  const [past, symbols] = await Promise.all([readPast(context), context.need(symbolsCollector)]);
  const edits = findLargestEdits(context.concerned, symbols.cosmetic);
  const [tests, companions] = await Promise.all([
    readTestRecord(edits, past, context),
    findMissingCompanions(edits.slice(0, MOST_FILES), past, context),
  ]);
  return { tests, companions };
}

/** Without deletions, pure moves and edits to comments or formatting. The largest first. */
export function findLargestEdits(files: ClassifiedFile[], cosmetic: string[]): ClassifiedFile[] {
  const isCosmetic = new Set(cosmetic);
  const sizeOf = (file: ClassifiedFile) => file.additions + file.deletions;
  return files
    .filter((file) => file.status !== 'deleted' && !isCosmetic.has(file.path))
    .filter((file) => sizeOf(file) > 0 || (file.binary && file.status !== 'renamed'))
    .sort((a, b) => sizeOf(b) - sizeOf(a));
}

import type { HistoryEvidence } from '../../model/history.js';
import type { RepositoryContext } from '../collector.js';
import { symbolsCollector } from '../symbols/index.js';
import { findLargestEdits } from './edits.js';
import { findMissingCompanions } from './missing-companions.js';
import { readPast } from './past.js';
import { readTestRecord } from './test-record.js';
import { findTestable } from './testable.js';

/** History is asked about the largest edits, which speak for the change. */
const MOST_FILES = 50;

export async function collect(context: RepositoryContext): Promise<HistoryEvidence> {
  const [past, symbols] = await Promise.all([readPast(context), context.need(symbolsCollector)]);
  const edits = findLargestEdits(context.concerned, symbols.cosmetic);
  const [tests, companions] = await Promise.all([
    readTestRecord(findTestable(edits, []), past, context),
    findMissingCompanions(edits.slice(0, MOST_FILES), past, context),
  ]);
  return { tests, companions };
}

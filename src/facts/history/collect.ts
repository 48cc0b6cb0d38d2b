import type { HistoryEvidence } from '../../model/history.js';
import type { RepositoryContext } from '../collector.js';
import { symbolsCollector } from '../symbols/index.js';
import { isBulk, MOST_CHANGED_FILES } from './bulk.js';
import { findLargestEdits, needsTest } from './edits.js';
import { findMissingCompanions } from './missing-companions.js';
import { readPast } from './past.js';
import { readTestRecord } from './test-record.js';
import { isTestable } from './testable.js';

/** History is asked about the largest edits, which speak for the change. */
const MOST_FILES = 50;

export async function collect(context: RepositoryContext): Promise<HistoryEvidence> {
  if (isBulk(context.files)) {
    context.skip(`more than ${MOST_CHANGED_FILES} files changed`);
    return { tests: { kind: 'unusual' }, companions: [] };
  }
  const [past, symbols] = await Promise.all([readPast(context), context.need(symbolsCollector)]);
  const edits = findLargestEdits(context.concerned, symbols.cosmetic);
  const [tests, companions] = await Promise.all([
    readTestRecord(
      edits.filter((file) => isTestable(file) && needsTest(file, symbols)),
      past,
      context,
    ),
    findMissingCompanions(edits.slice(0, MOST_FILES), past, context),
  ]);
  return { tests, companions };
}

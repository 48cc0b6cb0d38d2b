import { isEditedCode } from '../../code/languages/index.js';
import type { ChangedFile } from '../../model/change.js';
import type { SymbolEvidence } from '../../model/symbols.js';
import type { Collector, RepositoryContext } from '../collector.js';

export const symbolsCollector: Collector<SymbolEvidence> = {
  check: 'symbols',
  empty: { changes: [], breaking: [], cosmetic: [], incompatibilities: [], texts: new Map() },
  concerns: (file) => file.kind === 'source' && isEditedCode(file),
  load: () => import('./collect.js'),
};

/** The same comparison, for files that are not source. */
export async function compareFiles(
  files: ChangedFile[],
  context: Pick<RepositoryContext, 'files' | 'repository' | 'skip'>,
): Promise<SymbolEvidence> {
  return (await import('./collect.js')).compareFiles(files, context);
}

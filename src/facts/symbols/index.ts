import { isEditedCode } from '../../code/languages/index.js';
import type { SymbolEvidence } from '../../model/symbols.js';
import type { Collector } from '../collector.js';

export const symbolsCollector: Collector<SymbolEvidence> = {
  check: 'symbols',
  empty: { changes: [], breaking: [], cosmetic: [], incompatibilities: [] },
  concerns: (file) => file.kind === 'source' && isEditedCode(file),
  load: () => import('./collect.js'),
};

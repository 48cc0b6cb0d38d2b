import type { SymbolEvidence } from '../../model/symbols.js';
import type { Collector } from '../collector.js';

export const symbolsCollector: Collector<SymbolEvidence> = {
  check: 'symbols',
  empty: { changes: [], breaking: [], cosmetic: [] },
  concerns: () => false,
  load: () => Promise.reject(new Error('not available')),
};

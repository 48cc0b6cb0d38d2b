import type { SuggestionEvidence } from '../../model/suggestion.js';
import type { Collector } from '../collector.js';

const empty: SuggestionEvidence = { suggestion: null, convention: [] };

export const suggestionCollector: Collector<SuggestionEvidence> = {
  check: 'suggestion',
  empty,
  concerns: () => true,
  load: () => import('./collect.js'),
  fromPatch: () => empty,
};

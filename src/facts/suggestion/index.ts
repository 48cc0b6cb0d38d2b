import type { SuggestionEvidence } from '../../model/suggestion.js';
import type { Collector } from '../collector.js';

export const suggestionCollector: Collector<SuggestionEvidence> = {
  check: 'suggestion',
  empty: { suggestion: null, convention: [] },
  concerns: () => false,
  load: () => Promise.reject(new Error('not available')),
};

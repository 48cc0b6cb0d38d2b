import type { Repository } from '../../model/change.js';
import type { SuggestionEvidence } from '../../model/suggestion.js';
import type { Collector } from '../collector.js';
import { redactSecrets } from '../secrets/index.js';

const empty: SuggestionEvidence = { suggestion: null, convention: [] };

export const suggestionCollector: Collector<SuggestionEvidence> = {
  check: 'suggestion',
  empty,
  concerns: () => true,
  load: () => import('./collect.js'),
  fromPatch: () => empty,
};

/** The convention in words, without a change to suggest a subject for. */
export async function readConvention(repository: Repository): Promise<string[]> {
  const [{ readCommitlint }, { describeConvention, findConvention }] = await Promise.all([
    import('./commitlint.js'),
    import('./convention.js'),
  ]);
  return describeConvention(
    findConvention(await repository.history.read(redactSecrets), await readCommitlint(repository.after)),
  );
}

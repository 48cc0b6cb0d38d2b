import { isEditedCode, languageOf } from '../../code/languages/index.js';
import type { ClassifiedFile } from '../../model/evidence.js';
import { removedLines } from '../../model/hunks.js';
import type { StaleReference } from '../../model/references.js';
import type { RepositoryContext } from '../collector.js';
import { symbolsCollector } from '../symbols/index.js';
import { isVacated } from './index.js';

const SHARED_HELPER: Record<string, RegExp> = {
  javascript: /^export\b|\bexports\b/,
  python: /^(?:async )?(?:def|class) (?!test|Test)|^[A-Z_]+ *[=:]/,
  go: /^(?:func|type|var|const) (?!Test|Benchmark|Example|Fuzz)/,
};

/** Loads and searches nothing unless something that others may use went away or changed its form. */
export async function collect(context: RepositoryContext): Promise<StaleReference[]> {
  const { incompatibilities } = await context.need(symbolsCollector);
  const vacated = context.concerned.filter(isVacated);
  const helpers = context.concerned.filter(mayHaveLostHelper);
  const followed = incompatibilities.filter(({ path }) => (languageOf(path) ?? '') in SHARED_HELPER);
  if (followed.length + vacated.length + helpers.length === 0) return [];
  const { findStaleReferences } = await import('./stale.js');
  return findStaleReferences({ incompatibilities: followed, vacated, helpers }, context);
}

/** Tests and the like have no symbols among the facts, but they import from each other. */
function mayHaveLostHelper(file: ClassifiedFile): boolean {
  const pattern = SHARED_HELPER[languageOf(file.path) ?? ''];
  if (!pattern || file.kind === 'source' || file.kind === 'generated' || !isEditedCode(file)) return false;
  return removedLines(file).some(({ text }) => pattern.test(text));
}

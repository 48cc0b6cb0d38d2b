import { posix } from 'node:path';
import { isEditedCode, languageOf } from '../../../code/languages/index.js';
import type { ClassifiedFile } from '../../../model/evidence.js';
import { symbolsCollector } from '../../symbols/index.js';
import { isVacated, removesLine } from '../concerns.js';
import type { SearchingKind } from '../kind.js';

const SHARED_HELPER: Record<string, RegExp> = {
  javascript: /^export\b|\bexports\b/,
  python: /^(?:async )?(?:def|class) (?!test|Test)|^[A-Z_]+ *[=:]/,
  go: /^(?:func|type|var|const) (?!Test|Benchmark|Example|Fuzz)/,
};

/** Loads and searches nothing unless a name that others may use went away or changed its form. */
export const exportedNames: SearchingKind = {
  concerns: (file) => isVacated(file) || (file.status !== 'added' && file.kind !== 'generated' && isEditedCode(file)),
  async stale(context) {
    const symbols = await context.need(symbolsCollector);
    const incompatibilities = symbols.incompatibilities.filter(({ path }) => (languageOf(path) ?? '') in SHARED_HELPER);
    const helpers = context.concerned.filter(mayHaveLostHelper);
    const moved = context.concerned.filter(leavesGoPackage);
    if (incompatibilities.length + moved.length + helpers.length === 0) return [];
    const { findStaleNames } = await import('../names/stale.js');
    return findStaleNames({ incompatibilities, helpers, moved }, context);
  },
};

/** The same for the languages whose imports are not followed. */
export const definedNames: SearchingKind = {
  concerns: (file) => goesByName(file.path) && file.kind === 'source' && file.deletions > 0,
  async stale(context) {
    const losses = (await context.need(symbolsCollector)).incompatibilities.filter(
      ({ path, breach }) => goesByName(path) && ['removed', 'renamed'].includes(breach.type),
    );
    return losses.length > 0 ? (await import('../names/by-name.js')).findStaleByName(losses, context) : [];
  },
};

function goesByName(path: string): boolean {
  const language = languageOf(path);
  return language !== undefined && !(language in SHARED_HELPER);
}

/** Tests and the like have no symbols among the facts, but they import from each other. */
function mayHaveLostHelper(file: ClassifiedFile): boolean {
  const pattern = SHARED_HELPER[languageOf(file.path) ?? ''];
  if (!pattern || file.kind === 'source' || file.kind === 'generated' || !isEditedCode(file)) return false;
  return removesLine(file, pattern);
}

function leavesGoPackage({ path, oldPath, kind, status }: ClassifiedFile): boolean {
  const isMoved = status === 'renamed' && !!oldPath?.endsWith('.go') && posix.dirname(oldPath) !== posix.dirname(path);
  return isMoved && kind !== 'generated';
}

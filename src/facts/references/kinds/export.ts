import { posix } from 'node:path';
import { isEditedCode, languageOf } from '../../../code/languages/index.js';
import type { ClassifiedFile } from '../../../model/evidence.js';
import { compareFiles, symbolsCollector } from '../../symbols/index.js';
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
  concerns: (file) =>
    goesByName(file.path) && (file.kind === 'source' ? file.deletions > 0 : mayHaveLostRubyHelper(file)),
  async stale(context) {
    const helpers = context.concerned.filter(({ kind }) => kind !== 'source');
    const sides = await Promise.all([
      context.need(symbolsCollector),
      ...(helpers.length > 0 ? [compareFiles(helpers, context)] : []),
    ]);
    const losses = sides
      .flatMap(({ incompatibilities }) => incompatibilities)
      .filter(({ path, breach }) => goesByName(path) && ['removed', 'renamed'].includes(breach.type));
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

/** No compiler tells that a test's helper is gone. */
function mayHaveLostRubyHelper(file: ClassifiedFile): boolean {
  return file.kind === 'test' && isEditedCode(file) && removesLine(file, /^\s*def (?!test_|setup|teardown)/);
}

function leavesGoPackage({ path, oldPath, kind, status }: ClassifiedFile): boolean {
  const isMoved = status === 'renamed' && !!oldPath?.endsWith('.go') && posix.dirname(oldPath) !== posix.dirname(path);
  return isMoved && kind !== 'generated';
}

import { isEditedCode, languageOf } from '../../../code/languages/index.js';
import { isFixture } from '../../../code/paths/roles.js';
import type { SearchingKind } from '../kind.js';

/** Imports of names that a module lacks, and names that a file uses without importing them. */
export const missingNames: SearchingKind = {
  concerns: (file) =>
    ['javascript', 'python'].includes(languageOf(file.path) ?? '') &&
    isEditedCode(file) &&
    file.status !== 'deleted' &&
    file.kind !== 'generated' &&
    !isFixture(file.path),
  missing: async (context) => (await import('../names/missing.js')).findMissingNames(context),
};

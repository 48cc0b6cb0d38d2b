import type { SearchingKind } from '../kind.js';

/** Columns and tables that a migration drops or renames. */
export const columns: SearchingKind = {
  concerns: (file) => file.kind === 'migration' && file.status !== 'deleted',
  stale: async (context) => (await import('../columns/stale.js')).findStaleColumns(context),
};

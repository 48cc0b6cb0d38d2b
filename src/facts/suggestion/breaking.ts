import type { ApiEvidence } from '../../model/api.js';
import type { ClassifiedFile } from '../../model/evidence.js';
import type { PastCommit } from '../../model/history.js';
import type { MigrationEvidence } from '../../model/migrations.js';
import { brokenPublicExports } from '../../model/public-exports.js';
import type { SymbolEvidence } from '../../model/symbols.js';
import type { Example } from './convention.js';

export interface ChangeFacts {
  files: ClassifiedFile[];
  symbols: SymbolEvidence;
  api: ApiEvidence;
  migrations: MigrationEvidence;
}

const ENTRY_POINT = /^((packages|crates|libs)\/)?([^/]+\/){0,2}(index\.(d\.)?[cm]?[jt]sx?|__init__\.py|lib\.rs)$/;
/** In a log this long, code that outsiders use has shown itself. */
const LONG_LOG = 100;

/** The marker orders a major release, so an export counts only where people outside the repository may use it. */
export function isBreaking(
  { files, symbols, api, migrations }: ChangeFacts,
  commits: PastCommit[],
  examples: Example[],
): boolean {
  if (api.changes.some(({ breaking }) => breaking) || migrations.steps.some(({ breaking }) => breaking)) return true;
  const paths = brokenPublicExports({ files, symbols }).map(({ symbol }) => symbol.path);
  if (paths.length === 0 || commits.length < LONG_LOG) return paths.length > 0;
  const brokenBefore = new Set(examples.flatMap(({ breaking, commit }) => (breaking ? commit.edited : [])));
  return paths.some((path) => ENTRY_POINT.test(path) || brokenBefore.has(path));
}

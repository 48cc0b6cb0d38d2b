import type { ApiEvidence } from '../../model/api.js';
import type { ClassifiedFile } from '../../model/evidence.js';
import type { PastCommit } from '../../model/history.js';
import type { MigrationEvidence } from '../../model/migrations.js';
import type { SymbolEvidence } from '../../model/symbols.js';
import type { Example } from './convention.js';

export interface ChangeFacts {
  files: ClassifiedFile[];
  symbols: SymbolEvidence;
  api: ApiEvidence;
  migrations: MigrationEvidence;
}

const INTERNAL = /(^|\/)(internal|private|scripts?|examples?|cmd|_[^_/][^/]*)(\/|$)/;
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
  const sources = new Set(files.filter((file) => file.kind === 'source').map((file) => file.path));
  const paths = symbols.breaking
    .map(({ symbol }) => symbol.path)
    .filter((path) => sources.has(path) && !INTERNAL.test(path));
  if (paths.length === 0 || commits.length < LONG_LOG) return paths.length > 0;
  const brokenBefore = new Set(examples.flatMap(({ breaking, commit }) => (breaking ? commit.edited : [])));
  return paths.some((path) => ENTRY_POINT.test(path) || brokenBefore.has(path));
}

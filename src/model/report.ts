import type { ApiChange } from './api.js';
import type { Skipped, Source } from './change.js';
import type { DependencyChange } from './dependencies.js';
import type { FileFact, Flags, Totals } from './files.js';
import type { Finding } from './finding.js';
import type { Highlight } from './highlights.js';
import type { MigrationFact } from './migrations.js';
import type { Ownership } from './owners.js';
import type { Suggestion } from './suggestion.js';
import type { SymbolChange } from './symbols.js';

export interface Facts {
  files: FileFact[];
  totals: Totals;
  flags: Flags;
  warnings: Finding[];
  highlights: Highlight[];
  symbols: SymbolChange[];
  dependencies: DependencyChange[];
  api: ApiChange[];
  migrations: MigrationFact[];
  owners: Ownership[];
  suggestion: Suggestion | null;
  skipped: Skipped[];
}

/** What `--json` prints. */
export interface Report {
  ok: true;
  facts: Facts;
  source: Source;
  schemaVersion: 1;
}

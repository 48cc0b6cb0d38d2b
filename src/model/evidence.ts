import type { ApiEvidence } from './api.js';
import type { ChangedFile, Publication } from './change.js';
import type { WeakenedCheck } from './checks.js';
import type { Conflict } from './conflicts.js';
import type { DependencyEvidence } from './dependencies.js';
import type { EnvEvidence } from './env.js';
import type { FileKind } from './files.js';
import type { DetailedHighlight } from './highlights.js';
import type { HistoryEvidence } from './history.js';
import type { Leftover } from './leftovers.js';
import type { Unlisted } from './listings.js';
import type { MigrationEvidence, MigrationGap } from './migrations.js';
import type { Ownership } from './owners.js';
import type { ReferenceEvidence } from './references.js';
import type { SecretHit } from './secrets.js';
import type { Stray } from './strays.js';
import type { SuggestionEvidence } from './suggestion.js';
import type { SymbolEvidence } from './symbols.js';
import type { SyntaxFault } from './syntax.js';
import type { TeamMatch } from './team.js';
import type { TestEvidence } from './tests.js';

export interface ClassifiedFile extends ChangedFile {
  kind: FileKind;
  /** The change adds or edits tests here: in a test file, or inline as Rust has them. */
  changesTests: boolean;
}

/** All that the collectors found. Rules and drafts read it; programs see only the `Facts` taken from it. */
export interface Evidence {
  /** Without the files that the config ignores, like everything below. */
  files: ClassifiedFile[];
  publications: Publication[];
  secrets: SecretHit[];
  conflicts: Conflict[];
  weakenedChecks: WeakenedCheck[];
  tests: TestEvidence;
  symbols: SymbolEvidence;
  references: ReferenceEvidence;
  env: EnvEvidence;
  dependencies: DependencyEvidence;
  owners: Ownership[];
  api: ApiEvidence;
  migrations: MigrationEvidence;
  migrationGaps: MigrationGap[];
  history: HistoryEvidence;
  /** Most important first, and complete: every file and every changed definition has one. */
  highlights: DetailedHighlight[];
  commitMessage: SuggestionEvidence;
  strays: Stray[];
  leftovers: Leftover[];
  syntaxFaults: SyntaxFault[];
  unlisted: Unlisted[];
  team: TeamMatch[];
}

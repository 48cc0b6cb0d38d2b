import { checksCollector } from '../facts/checks/index.js';
import type { Collector } from '../facts/collector.js';
import { conflictsCollector } from '../facts/conflicts/index.js';
import { dependenciesCollector } from '../facts/dependencies/index.js';
import { envCollector } from '../facts/env/index.js';
import { highlightsCollector } from '../facts/highlights/index.js';
import { historyCollector } from '../facts/history/index.js';
import { leftoversCollector } from '../facts/leftovers/index.js';
import { listingsCollector } from '../facts/listings/index.js';
import { migrationGapsCollector, migrationsCollector } from '../facts/migrations/index.js';
import { apiCollector } from '../facts/openapi/index.js';
import { ownersCollector } from '../facts/owners/index.js';
import { referencesCollector } from '../facts/references/index.js';
import { straysCollector } from '../facts/strays/index.js';
import { suggestionCollector } from '../facts/suggestion/index.js';
import { symbolsCollector } from '../facts/symbols/index.js';
import { syntaxCollector } from '../facts/syntax/index.js';
import { teamCollector } from '../facts/team/index.js';
import { testsCollector } from '../facts/tests/index.js';
import type { Evidence } from '../model/evidence.js';

export type Collected = Omit<Evidence, 'files' | 'publications' | 'secrets'>;

/** In the order that they start: those that wait for git come before those that keep the processor busy. */
export const COLLECTORS: { [Key in keyof Collected]: Collector<Collected[Key]> } = {
  history: historyCollector,
  owners: ownersCollector,
  env: envCollector,
  unlisted: listingsCollector,
  conflicts: conflictsCollector,
  weakenedChecks: checksCollector,
  team: teamCollector,
  leftovers: leftoversCollector,
  strays: straysCollector,
  tests: testsCollector,
  api: apiCollector,
  migrations: migrationsCollector,
  migrationGaps: migrationGapsCollector,
  dependencies: dependenciesCollector,
  symbols: symbolsCollector,
  syntaxFaults: syntaxCollector,
  references: referencesCollector,
  highlights: highlightsCollector,
  commitMessage: suggestionCollector,
};

/** Those that findings come from. Without an editor or a draft, nobody would see a suggested subject or the owners. */
export const JUDGED = (Object.keys(COLLECTORS) as (keyof Collected)[]).filter(
  (key) => key !== 'commitMessage' && key !== 'highlights' && key !== 'owners',
);

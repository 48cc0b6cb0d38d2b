import type { RuleCode } from '../model/finding.js';
import { apiBreaking } from './api-breaking.js';
import { checkWeakened } from './check-weakened.js';
import { companionNotChanged } from './companion-not-changed.js';
import { conflictMarker } from './conflict-marker.js';
import { debugLeftover } from './debug-leftover.js';
import { dependencyRisk } from './dependency-risk.js';
import { dependencyUndeclared } from './dependency-undeclared.js';
import { envUndocumented } from './env-undocumented.js';
import { largeFile } from './large-file.js';
import { lockfileChanged } from './lockfile-changed.js';
import { lockfileOutOfSync } from './lockfile-out-of-sync.js';
import { migrationChanged } from './migration-changed.js';
import { migrationEdited } from './migration-edited.js';
import { migrationRisk } from './migration-risk.js';
import { missingReference } from './missing-reference.js';
import { possibleSecret } from './possible-secret.js';
import type { Rule } from './rule.js';
import { secretAdded } from './secret-added.js';
import { sensitivePathNames } from './sensitive-path-names.js';
import { staleReference } from './stale-reference.js';
import { strayFile } from './stray-file.js';
import { syntaxError } from './syntax-error.js';
import { teamRule } from './team-rule.js';
import { testWeakened } from './test-weakened.js';
import { testsNotChanged } from './tests-not-changed.js';

export const RULES: Record<RuleCode, Rule> = {
  SECRET_ADDED: secretAdded,
  SENSITIVE_PATH_NAMES: sensitivePathNames,
  CONFLICT_MARKER: conflictMarker,
  LARGE_FILE: largeFile,
  POSSIBLE_SECRET: possibleSecret,
  API_BREAKING: apiBreaking,
  MIGRATION_RISK: migrationRisk,
  MIGRATION_EDITED: migrationEdited,
  STALE_REFERENCE: staleReference,
  MISSING_REFERENCE: missingReference,
  DEPENDENCY_UNDECLARED: dependencyUndeclared,
  LOCKFILE_OUT_OF_SYNC: lockfileOutOfSync,
  DEPENDENCY_RISK: dependencyRisk,
  ENV_UNDOCUMENTED: envUndocumented,
  TEST_WEAKENED: testWeakened,
  CHECK_WEAKENED: checkWeakened,
  STRAY_FILE: strayFile,
  DEBUG_LEFTOVER: debugLeftover,
  SYNTAX_ERROR: syntaxError,
  TEAM_RULE: teamRule,
  COMPANION_NOT_CHANGED: companionNotChanged,
  TESTS_NOT_CHANGED: testsNotChanged,
  LOCKFILE_CHANGED: lockfileChanged,
  MIGRATION_CHANGED: migrationChanged,
};

export const RULE_CODES = [
  'SECRET_ADDED',
  'SENSITIVE_PATH_NAMES',
  'CONFLICT_MARKER',
  'LARGE_FILE',
  'POSSIBLE_SECRET',
  'API_BREAKING',
  'MIGRATION_RISK',
  'MIGRATION_EDITED',
  'STALE_REFERENCE',
  'MISSING_REFERENCE',
  'DEPENDENCY_UNDECLARED',
  'LOCKFILE_OUT_OF_SYNC',
  'DEPENDENCY_RISK',
  'ENV_UNDOCUMENTED',
  'TEST_WEAKENED',
  'SYNTAX_ERROR',
  'CHECK_WEAKENED',
  'DEBUG_LEFTOVER',
  'STRAY_FILE',
  'TEAM_RULE',
  'COMPANION_NOT_CHANGED',
  'TESTS_NOT_CHANGED',
  'LOCKFILE_CHANGED',
  'MIGRATION_CHANGED',
] as const;

export type RuleCode = (typeof RULE_CODES)[number];

/** Most severe first. */
export const LEVELS = ['error', 'warning', 'note'] as const;

export type Level = (typeof LEVELS)[number];

export interface Location {
  path: string;
  line: number;
}

export interface Finding {
  code: RuleCode;
  /** What happened, in one line. Reporters put `path:line` in front. */
  message: string;
  level: Level;
  /** What follows from it, and what to do. */
  help: string;
  /** Survives a rebase or squash. */
  id: string;
  path?: string;
  line?: number;
  commit?: string;
  paths?: string[];
  related?: Location[];
}

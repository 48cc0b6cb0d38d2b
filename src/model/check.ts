import type { Skipped, Source } from './change.js';

/** What `check --json` prints. */
export interface Verdict {
  /** The check ran. */
  ok: true;
  passed: boolean;
  problems: Problem[];
  skipped: Skipped[];
  source: Source;
  schemaVersion: 1;
}

type ProblemCode =
  | 'UNKNOWN_FILE'
  | 'UNKNOWN_SYMBOL'
  | 'WRONG_COUNT'
  | 'WRONG_VERSION'
  | 'NO_TESTS_ADDED'
  | 'NOT_DOCS_ONLY'
  | 'FALSE_CLAIM'
  | 'PLACEHOLDER_OPEN'
  | 'SECTION_MISSING'
  | 'DRAFT_STALE'
  | 'BREAKING_NOT_MENTIONED'
  | 'TEST_RUN_UNSTATED'
  | 'CONVENTION_IGNORED';

export interface Problem {
  code: ProblemCode;
  /** An error is a provable contradiction, and fails the check. */
  level: 'error' | 'warning';
  message: string;
  help: string;
  /** In the checked text. */
  line?: number;
}

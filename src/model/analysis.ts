import type { Repository } from './change.js';
import type { Config } from './config.js';
import type { Evidence } from './evidence.js';
import type { Report } from './report.js';

/** A report with what it was made from, for drafts, checks and context blocks. */
export interface Analysis {
  report: Report;
  evidence: Evidence;
  config: Config;
  /** Absent for a saved patch. Closed once the caller's work on the analysis ends. */
  repository?: Repository;
}

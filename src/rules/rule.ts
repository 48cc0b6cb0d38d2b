import type { Evidence } from '../model/evidence.js';
import type { Finding } from '../model/finding.js';

export interface Problem extends Omit<Finding, 'code' | 'id'> {
  /** What tells it from others of its rule and path. It goes into the id, so it holds no line number or commit. */
  identity: string;
}

export interface Rule {
  /** One line for `explain`. */
  summary: string;
  check(evidence: Evidence): Problem[];
}

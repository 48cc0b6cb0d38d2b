import type { Evidence } from '../model/evidence.js';
import type { Finding, RuleCode } from '../model/finding.js';
import { hashOf } from '../package/hash.js';

export interface Problem extends Omit<Finding, 'code' | 'id'> {
  /** What tells it from others of its rule and path. It goes into the id, so it holds no line number or commit. */
  identity: string;
  /** It concerns the config itself, which therefore cannot lower, allow or switch it off. */
  isFinal?: boolean;
}

export interface Rule {
  /** One line for `explain`. */
  summary: string;
  check(evidence: Evidence, isAllowed: (problem: Problem) => boolean): Problem[];
}

export function findingId(code: RuleCode, path: string | undefined, identity: string): string {
  return hashOf(code, path ?? '', identity).slice(0, 8);
}

import type { Level } from './finding.js';

/** Ways to loosen our own config. */
export type OwnLoosening = 'own-setting' | 'own-ignore' | 'own-kind' | 'own-base' | 'own-team-rule';

/** Something that makes a check let more through. */
export interface Loosening {
  kind:
    | OwnLoosening
    | 'allowance'
    | 'step-removed'
    | 'step-disabled'
    | 'failure-ignored'
    | 'script-emptied'
    | 'threshold-lowered'
    | 'tests-excluded'
    | 'setting-relaxed'
    | 'rules-silenced'
    | 'file-suppressed';
  /** The setting, command, pattern or finding's id. Empty for an allowance in a comment. */
  subject: string;
  before?: string | undefined;
  /** For an allowance, its reason. */
  after?: string | undefined;
}

export interface WeakenedCheck extends Loosening {
  path: string;
  line?: number | undefined;
  /** The subjects of the file's other loosenings of this kind. */
  others?: string[];
  /** For our own config: what the config said of CHECK_WEAKENED before the change. */
  formerLevel?: Level | 'off' | undefined;
}

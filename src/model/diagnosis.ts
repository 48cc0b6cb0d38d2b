/** One thing that `doctor` looked at. */
export interface Diagnosis {
  subject: string;
  state: string;
  /** Present where something is wrong. */
  remedy?: string;
}

/** `doctor` passes this to a hook in place of git's first argument. The hook then runs no other tool. */
export const PROBE = '--probe';

/** How a hook answers it, before the version of Node. */
export const PROOF = 'change-facts ran on Node ';

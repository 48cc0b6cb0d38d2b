/** One thing that `doctor` looked at. */
export interface Diagnosis {
  subject: string;
  state: string;
  /** Present where something is wrong. */
  remedy?: string;
}

/** The unresolved conflicts that a change added to one file. */
export interface Conflict {
  path: string;
  /** Where each starts. */
  lines: [number, ...number[]];
  /** The marker lines. */
  markers: string;
}

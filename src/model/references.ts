import type { Location } from './finding.js';

/** Something that changed or went away while other files still use its old form. */
export interface StaleReference {
  /** Where the thing is, or was, defined. */
  path: string;
  line?: number;
  subject: 'export' | 'file' | 'column' | 'table';
  name: string;
  /** What became of it, to follow its name: "was removed", "was renamed to `total`", "now requires `currency`". */
  fate: string;
  uses: Location[];
}

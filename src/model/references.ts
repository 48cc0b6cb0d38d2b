import type { Location } from './finding.js';
import type { Breach } from './symbols.js';

/** Something that changed or went away while other files still use its old form. */
export interface StaleReference {
  /** Where the thing is, or was, defined. */
  path: string;
  line?: number;
  subject: 'export' | 'file' | 'column' | 'table';
  name: string;
  breach: Breach;
  uses: Location[];
  /** The search stopped early, so there may be more uses. */
  isPartial?: boolean;
}

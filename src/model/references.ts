import type { Location } from './finding.js';
import type { Breach } from './symbols.js';

export type ReferenceSubject =
  | 'export'
  | 'name'
  | 'file'
  | 'column'
  | 'table'
  | 'heading'
  | 'label'
  | 'address'
  | 'script'
  | 'key'
  | 'variable'
  | 'route'
  | 'package';

/** Something that changed or went away while other files still use its old form. */
export interface StaleReference {
  /** Where the thing is, or was, defined. */
  path: string;
  line?: number;
  subject: ReferenceSubject;
  name: string;
  breach: Breach;
  uses: Location[];
  /** The search stopped early, so there may be more uses. */
  isPartial?: boolean;
}

/** Something that the change starts to use, and that the tree does not have. */
export interface MissingReference {
  subject: ReferenceSubject;
  /** As the first use writes it. */
  name: string;
  /** The file that should define it, where that is known. */
  from?: string;
  /** The file of the work tree that has it, but is untracked or unstaged. */
  uncommitted?: string;
  uses: Location[];
}

export interface ReferenceEvidence {
  stale: StaleReference[];
  missing: MissingReference[];
}

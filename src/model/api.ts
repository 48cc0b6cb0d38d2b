/** One change to one operation, as programs see it. */
export interface ApiChange {
  /** The spec's root file. */
  path: string;
  /** As in `GET /users`. */
  operation: string;
  breaking: boolean;
  message: string;
}

/** One difference between two versions of a spec. */
export interface ApiEdit {
  /** What became of the operation. */
  action: 'added' | 'removed' | 'moved' | 'deprecated' | 'changed';
  /** What differs, as in "`User.id` became nullable". Ids hash it, so it is never reworded and never parsed. */
  detail: string;
  /** Set where the detail names a component, and so does not say which way the data goes. */
  sharedIn?: 'request' | 'response';
}

export interface OperationChange extends Omit<ApiChange, 'message'>, ApiEdit {}

/** One edit that breaks clients, however many operations it reaches. */
export interface ApiBreak extends ApiEdit {
  /** The spec's root file. */
  spec: string;
  /** The file that holds the edit, which the spec may reach through `$ref`. */
  path: string;
  /** In the new version; for something removed, where its parent stands. Absent for a deleted spec. */
  line?: number;
  operations: string[];
  /** What fails for an existing client. */
  affects: ApiArea[];
}

export type ApiArea = 'operation' | 'request' | 'response' | 'security';

export interface ApiEvidence {
  /** By spec, with its breaking changes first. */
  changes: OperationChange[];
  breaks: ApiBreak[];
}

export interface ApiChange {
  /** The spec's root file. */
  path: string;
  /** As in `GET /users`. */
  operation: string;
  breaking: boolean;
  message: string;
}

export interface ApiEvidence {
  changes: ApiChange[];
}

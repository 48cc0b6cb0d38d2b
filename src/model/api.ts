export interface ApiChange {
  /** The spec's root file. */
  path: string;
  /** As in `GET /users`. */
  operation: string;
  breaking: boolean;
  message: string;
}

/** One edit that breaks clients, however many operations it reaches. */
export interface ApiBreak {
  /** The spec's root file. */
  spec: string;
  /** The file that holds the edit, which the spec may reach through `$ref`. */
  path: string;
  /** In the new version; for something removed, where its parent stands. Absent for a deleted spec. */
  line?: number;
  message: string;
  operations: string[];
  /** What fails for an existing client. */
  affects: ApiArea[];
}

export type ApiArea = 'operation' | 'request' | 'response' | 'security';

export interface ApiEvidence {
  /** By spec, with its breaking changes first. */
  changes: ApiChange[];
  breaks: ApiBreak[];
}

export interface DependencyChange {
  /** The manifest that declares it, or the lockfile for a transitive one. */
  path: string;
  name: string;
  /** Null for an added dependency. */
  from: string | null;
  /** Null for a removed dependency. */
  to: string | null;
  direct: boolean;
}

export interface DependencyEvidence {
  changes: DependencyChange[];
}

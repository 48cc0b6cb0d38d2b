/** One statement of a migration. */
export interface MigrationStep {
  path: string;
  line: number;
  /** What it does, as in "drops column users.age". */
  message: string;
  /** It loses data or breaks code that is running. */
  breaking: boolean;
}

export interface MigrationEvidence {
  steps: MigrationStep[];
}

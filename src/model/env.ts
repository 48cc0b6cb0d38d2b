/** An environment variable that the repository's code starts or ceases to read. */
export interface VariableChange {
  action: 'added' | 'removed' | 'renamed';
  name: string;
  oldName?: string;
  /** The code fails without it. */
  required: boolean;
  /** Where it is first read; for a removed one, in the old file. */
  path: string;
  line: number;
}

/** An environment variable that the change starts to read and no example lists. */
export interface UndocumentedVariable {
  name: string;
  /** Where it is first read. */
  path: string;
  line: number;
  /** The example file nearest to that. */
  example: string;
  /** A manual tells of it, or a Dockerfile, a workflow or a bundler's config gives it a value. */
  isKnownElsewhere: boolean;
  /** The code can do without it, and the example already leaves out several such. */
  isUsuallyLeftOut: boolean;
}

export interface EnvEvidence {
  changes: VariableChange[];
  undocumented: UndocumentedVariable[];
}

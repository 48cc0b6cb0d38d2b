export interface Suggestion {
  /** Null where the project uses no prefix. */
  type: string | null;
  scope: string | null;
  /** The whole first line, with its prefix and breaking marker, in the repository's convention. */
  subject: string;
  breaking: boolean;
  confident: boolean;
}

export interface SuggestionEvidence {
  suggestion: Suggestion | null;
  /** The repository's commit convention in a few short lines, for an agent to follow. */
  convention: string[];
  /** The same as data, where a subject must have a type. `demandedBy` is the commitlint config that says so. */
  typed?: {
    types?: string[] | undefined;
    needsScope: boolean;
    longest?: number | undefined;
    demandedBy?: string | undefined;
  };
}

/** Subjects that git or a forge proposes, which follow no project's convention. */
export const WRITTEN_BY_GIT = /^(?:Revert "|Reapply "|Merge |fixup! |squash! |amend! |Initial commit$)/;

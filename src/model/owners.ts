/** One CODEOWNERS owner and the changed paths that are theirs. */
export interface Ownership {
  owner: string;
  paths: string[];
}

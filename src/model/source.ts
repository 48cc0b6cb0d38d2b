/** Which change to read from a repository. */
export type RepositorySource =
  | { kind: 'staged' }
  | { kind: 'worktree' }
  | { kind: 'commit'; rev: string }
  | { kind: 'range'; range: string }
  /** With `worktree`, everything uncommitted counts too. */
  | { kind: 'branch'; base?: string; worktree?: boolean };

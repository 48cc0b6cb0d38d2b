import type { History } from './history.js';

export type FileStatus = 'added' | 'modified' | 'deleted' | 'renamed' | 'copied' | 'typechange' | 'unmerged';

/** One line of a hunk, without its line ending. */
export interface HunkLine {
  kind: '+' | '-' | ' ';
  text: string;
  /** The line's number in the new file; for a removed line, in the old file. */
  number: number;
}

/** Consecutive lines of a diff, with up to three lines of context. A very long hunk arrives in several parts. */
export type Hunk = HunkLine[];

export interface ChangedFile {
  path: string;
  oldPath?: string;
  status: FileStatus;
  additions: number;
  deletions: number;
  binary: boolean;
  /** Git's mode for the new side, or for the old side of a deletion: 120000 is a symlink and 160000 a submodule. */
  mode?: string;
  /** Absent where the changed lines were too many to keep in memory. */
  hunks?: Hunk[];
  /** An added line starts like a conflict marker. Known even where the hunks were not kept. */
  addsMarkers?: boolean;
}

export type CommitDiff = Pick<ChangedFile, 'path' | 'hunks'>[];

/** Where history keeps something. Set where commits are examined one by one. */
export interface Origin {
  commit?: string;
  /** The commit has no parent, so a rebase needs `--root`. */
  rootCommit?: boolean;
  /** The commit is a merge, which a plain rebase leaves out. */
  mergeCommit?: boolean;
  /** The local branch or notes ref that holds the commit, where it is not the one checked out. */
  ref?: string;
  /** It stands in this annotated tag, which points at the commit. */
  tag?: string;
}

/** A version of a file that history will keep: one for each commit that wrote it, or for each file of a plain diff. */
export interface Publication extends Origin {
  path: string;
  status: FileStatus;
  /** For text that is not a file's content. A message has an empty path. */
  part?: 'name' | 'message';
  /** Bytes. Measured only for binary files and for text that grew much; in a saved patch, for new text. */
  size?: number;
  oldSize?: number;
}

/** Receives the lines of every publication as they stream by. It must not keep them all. */
export type LineScanner = (publication: Publication, hunk: Hunk) => void;

/** One side of a change. */
export interface Tree {
  /** The file's text with LF endings and no BOM, or undefined where there is none. Rejects with UnreadableError. */
  read(path: string): Promise<string | undefined>;
  /** Every path in the tree. */
  list(): Promise<string[]>;
  /** The text files that contain any of the strings. */
  search(strings: string[], options?: SearchOptions): Promise<string[]>;
}

export interface SearchOptions {
  wholeWords?: boolean;
  ignoreCase?: boolean;
  /** Git pathspecs, such as `*.ts`. */
  pathspecs?: string[];
}

export interface Repository {
  /** The top of the work tree; the git directory in a bare repository. */
  root: string;
  /** This work tree's git directory. */
  gitDirectory: string;
  /** The git directory that all work trees share. */
  commonDirectory: string;
  before: Tree;
  after: Tree;
  /** The ancestors of the change's base. */
  history: History;
  /** The tree where the base left the default branch: what is already shared. Undefined without a default branch. */
  shared(): Promise<Tree | undefined>;
  /** For a single step on a feature branch, the paths that the branch's earlier commits added or edited. */
  earlierOnBranch(): Promise<string[]>;
  /** The work tree, with its paths that are untracked, unstaged or not committed. Undefined in a bare repository. */
  uncommitted(): Promise<{ tree: Tree; paths: string[] } | undefined>;
  /** The commits that make up the change, newest first and without merges; none for uncommitted work. */
  commits(): Promise<{ id: string; message: string }[]>;
  /** What each of these commits changes, in order. Undefined where that is too much, or the clone lacks their files. */
  commitDiffs(ids: string[]): Promise<CommitDiff[] | undefined>;
  /** The branch that is checked out. */
  branch(): Promise<string | undefined>;
  /** The nearest other branch that ends among those commits, with the ones that are its own. */
  stackedOn(): Promise<{ name: string; commits: string[] } | undefined>;
}

export interface Source {
  kind: 'staged' | 'worktree' | 'commit' | 'range' | 'branch' | 'push' | 'diff' | 'stdin';
  base: string | null;
  head: string | null;
  /** A hash of the change's content. */
  fingerprint: string;
}

/** Something that could not be examined. */
export interface Skipped {
  check: string;
  reason: string;
  path?: string;
}

export interface Change {
  source: Source;
  /** Sorted by path in code-point order. */
  files: ChangedFile[];
  /** Oldest commit first. Deletions are included, so that a rule can tell that a later commit removed a file. */
  publications: Publication[];
  skipped: Skipped[];
  /** Absent for a saved patch. */
  repository?: Repository;
}

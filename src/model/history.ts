/** A commit as its trees show it. No file's content is read, so a partial clone has the same history as a full one. */
export interface PastCommit {
  subject: string;
  /** Each file has the name that it has at the base. A bulk commit and a first commit list none. */
  added: string[];
  edited: string[];
  deleted: string[];
}

/** Masks the secrets in a subject, before it is cut short and cached. */
export type Redact = (subject: string) => string;

export interface History {
  /** The latest ancestors of the change's base, itself included: newest first and without merges. */
  read(redact: Redact): Promise<PastCommit[]>;
}

/** How often something happened: in `hits` of `commits` earlier commits. */
export interface Habit {
  hits: number;
  commits: number;
}

/** How often one changed file came with tests. */
export interface TestHabit extends Habit {
  path: string;
  /** Set where the file has little history of its own, so that the count is of such files in this folder. */
  folder?: string;
  /** The test file that changed with it most often. */
  test?: string;
  /** The file holds tests itself, and history cannot show when those changed. */
  inline: boolean;
}

/** A file that did not change, though it nearly always does with a changed one. */
export interface Companion extends Habit {
  /** The changed file. */
  path: string;
  /** What the count is of: that file, a folder that holds it, or a pattern for new files like it. */
  cause: string;
  /** Paths, or a pattern such as `.changeset/*.md` where each commit adds a new file. */
  missing: string[];
}

/** How well a change without tests fits the log, where its authors would more likely than not have changed one. */
export interface TestExpectation {
  /** The log-odds that they would have. */
  odds: number;
  /** The share of recent commits that changed well-tested code and no test. */
  exceptions: number;
  /** Of the largest and best-tested edits first. */
  habits: TestHabit[];
}

/** What history says about a change to source that comes without tests. */
export type TestRecord = { kind: 'unknown' | 'unusual' | 'earlier-on-branch' } | ({ kind: 'usual' } & TestExpectation);

export interface HistoryEvidence {
  tests: TestRecord;
  companions: Companion[];
}

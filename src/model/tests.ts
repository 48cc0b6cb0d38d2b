/** One way in which a change makes one file test less. */
export interface WeakenedTest {
  path: string;
  how:
    | 'focused'
    | 'skipped'
    | 'tests removed'
    | 'assertions removed'
    | 'expected to fail'
    | 'cut short'
    | 'swallowed'
    | 'made vague'
    | 'always true';
  /** Each test or line concerned. What was removed has no line of its own, and gets the nearest that is left. */
  places: { line: number | undefined; name: string; isGroup?: boolean }[];
}

/** A test that no changed file had before. */
export interface NewTest {
  path: string;
  line: number;
  /** As written: the title in quotes, or the function's name. */
  title: string;
}

export interface TestEvidence {
  added: NewTest[];
  /** How many titles went. As many of the `added` may be old tests under a new title. */
  gone?: number;
  weakened: WeakenedTest[];
}

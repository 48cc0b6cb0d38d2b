/** One way in which a change makes one file test less. */
export interface WeakenedTest {
  path: string;
  how: 'focused' | 'skipped' | 'tests removed' | 'assertions removed';
  /** Each test or line concerned. What was removed has no line of its own, and gets the nearest that is left. */
  places: { line: number | undefined; name: string; isGroup?: boolean }[];
}

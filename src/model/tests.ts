export interface WeakenedTest {
  path: string;
}

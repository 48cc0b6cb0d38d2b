/** New files that are missing from a file that lists nearly all their siblings. */
export interface Unlisted {
  index: string;
  paths: [string, ...string[]];
  listed: number;
  siblings: number;
}

/** New files that are missing from a file that lists nearly all their siblings. */
export interface Unlisted {
  index: string;
  paths: [string, ...string[]];
  /** Helpers such as `types.ts` are not counted. */
  listed: number;
  /** Its job is to list them all. Other files may just happen to. */
  isRegister: boolean;
}

/** An environment variable that the change starts to read and no example lists. */
export interface UndocumentedVariable {
  name: string;
  /** Where it is first read. */
  path: string;
  line: number;
  /** The example file nearest to that. */
  example: string;
}

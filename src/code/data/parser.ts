import { UnreadableError } from '../../model/errors.js';

export const DEEPEST_NESTING = 200;

/** Called for each entry of a mapping or list, in the order of the text. `keys` is reused. Gives true to stop. */
export type EntryVisitor = (keys: readonly string[], offset: number, document: number) => boolean;

/** What the parser of one format gives. */
export interface Parsed {
  documents: unknown[];
  /** JSON that has comments or trailing commas, which only some of its readers allow: the first one's line. */
  laxLine?: number;
  /** Replays the structure with its positions, which the parsed values do not keep. */
  visitEntries(visit: EntryVisitor): void;
}

export class DataSyntaxError extends UnreadableError {
  readonly line: number;
  readonly reason: string;

  constructor(format: string, line: number, reason: string) {
    super(`invalid ${format} at line ${line}: ${reason}`);
    this.line = line;
    this.reason = reason;
  }
}

/** A part of the diff that is shown whole or left out whole. Its lines are ready to print. */
export interface Entry {
  /** The line that it stands under, which it shares with its neighbours. */
  heading: string;
  lines: string[];
  /** The highest is left out first. */
  rank: number;
  /** The hunks that it accounts for, to be listed if it is left out. */
  places: Place[];
  /** It is one line about a file that nobody reads. */
  isMinor?: boolean;
}

export interface Place {
  path: string;
  /** A line of the new file. Where lines only went, it is the negated line of the old file. */
  line?: number;
}

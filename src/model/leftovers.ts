/** An added line that served its author while working, and nobody after. */
export interface Leftover {
  path: string;
  line: number;
  sort: 'breakpoint' | 'print' | 'junk' | 'disabled' | 'forced' | 'marker' | 'omission';
  /** The line, trimmed. */
  text: string;
  /** Lines of its like are often meant. */
  mayBeMeant: boolean;
}

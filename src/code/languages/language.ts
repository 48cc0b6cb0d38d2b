import type { Syntax } from '../syntax/syntax.js';
import type { LinkKind } from '../uses/links.js';

/** What is known of a language before its parser loads. This is read on every run, so it stays light. */
export interface Language {
  /** Lower case, without the dot. */
  extensions: string[];
  /** Whole file names, in lower case. */
  names?: string[];
  /** The extensions of templates and other files without a parser that can call its code. */
  usedFrom?: string[];
  lexicon?: Lexicon;
  /** The statements that name one file beyond doubt. */
  links?: Omit<LinkKind, 'extensions'>;
  syntax?(): Promise<Syntax>;
  /** Its files hold settings or prose, and are no source code. */
  isData?: boolean;
}

/** The patterns have no flags. Each should also match where it is left open, so that such text is passed over once. */
export interface Lexicon {
  comments: RegExp[];
  strings: RegExp[];
  /** The code within one string. */
  interpolation?(literal: string): Iterable<RegExpExecArray>;
}

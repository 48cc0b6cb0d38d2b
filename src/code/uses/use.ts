import type { Node } from 'web-tree-sitter';
import type { ParsedFile } from '../syntax/parse.js';
import type { Carrier } from './flow/values.js';

/** A top-level name of a file, whether or not it is still there. */
export interface Target {
  path: string;
  name: string;
  /** The names by which other files import it. */
  importedAs: string[];
  /** Its members whose uses are wanted too. */
  members?: string[];
  /** Lists of words. A file that matters holds all of one list; by default, one of the members. */
  clues?: string[][];
  /** Also find the uses behind an import that leads nowhere. Otherwise that import stands for them. */
  pastBrokenImports?: boolean;
  /** Set by the search: the only other files that matter. */
  within?: Set<string>;
  /** Set by the search, on a copy, where `name` only leads to the type: `loadUser` for `User`. */
  carrier?: Carrier;
}

/** A place that means a target. */
export interface Use<Of extends Target = Target> {
  target: Of;
  file: ParsedFile;
  /** The identifier, or all of `module.name`. */
  node: Node;
  /** A `member` is one of the target's members. A `guess` has the name, and nothing shows what it means. */
  role: 'import' | 'use' | 'declaration' | 'member' | 'guess';
  /** Nothing answers to the name there. */
  dangling?: boolean;
}

import type { Node } from 'web-tree-sitter';
import type { Names } from './names.js';

/** A top-level name of a file, whether or not it is still there. */
export interface Target {
  path: string;
  name: string;
  /** The names by which other files import it. */
  importedAs: string[];
  /** The only other files that matter, where that is known. */
  within?: Set<string>;
  /** Also find the uses behind an import that leads nowhere. Otherwise that import stands for them. */
  pastBrokenImports?: boolean;
}

/** A place that means a target, as confirmed through scopes and imports. */
export interface Reference<Of extends Target> {
  target: Of;
  names: Names;
  /** The identifier, or all of `module.name`. */
  node: Node;
  role: 'import' | 'use' | 'declaration';
  /** Nothing answers to the name there. */
  dangling: boolean;
}

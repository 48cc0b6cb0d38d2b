import type { Node } from 'web-tree-sitter';

export interface Import {
  /** The module as the source names it. */
  specifier: string;
  /** Absent where the module itself is imported. */
  name?: string;
  /** What the importing file calls it. Without this, `node` is itself the imported value or nothing is bound. */
  local?: string;
  node: Node;
}

/** Defined here as `local`, or passed on from another module. */
export type Origin = { local: string } | { specifier: string; name?: string };

/** What other files can import from a module. */
export interface Surface {
  names: Map<string, Origin>;
  /** The modules whose names it passes on wholesale. */
  stars: string[];
  /** It computes its exports, so a name that is not listed may exist all the same. */
  open: boolean;
  /** The names that it declares to be its interface, where others can be imported too. */
  advertised?: Set<string>;
  /** Its default export is the module itself, as in CommonJS. */
  isOwnDefault?: boolean;
}

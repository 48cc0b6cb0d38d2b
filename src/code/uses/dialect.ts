import type { Node } from 'web-tree-sitter';

export interface Call {
  positional: Node[];
  keywords: string[];
  /** `...list` or `**options`: the arguments cannot be counted. */
  spreads: boolean;
  /** How many values the caller takes, where that has to be all of them. */
  results?: number;
  /** A JSX element's attributes, which are its first argument. */
  attributes?: Literal;
}

/** An object or struct written out in place. */
export interface Literal {
  node: Node;
  keys: Map<string, Node>;
  /** It may hold keys that are not written here. */
  spreads: boolean;
  /** Keys that the type lacks do no harm. */
  mayHoldMore?: boolean;
}

/** How one language declares and uses names. */
export interface Dialect {
  /** For an identifier that declares a name, the node in which that name holds. */
  scopeOf(identifier: Node): Node | undefined;
  /** Whether an identifier that declares nothing stands for a name in scope, unlike a key or a member. */
  isReference(identifier: Node): boolean;
  /** The parts of `a.b`. */
  accessOf(node: Node): { object: Node; member: Node } | undefined;
  /** For the `b` of `const { b } = a`, the `a`. */
  sourceOf?(key: Node): Node | undefined;
  callOf(callee: Node): Call | undefined;
  /** Keywords, and the names that need no definition or import. */
  builtins: Set<string>;
  /** The members that a library's class gives its subclasses. */
  libraryBases?: Record<string, string>;
}

export function wordSet(words: string): Set<string> {
  return new Set(words.split(/\s+/));
}

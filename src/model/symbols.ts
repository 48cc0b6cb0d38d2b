export interface SymbolChange {
  path: string;
  /** Qualified by its container, as in `Cart.total`. */
  name: string;
  kind: 'function' | 'method' | 'class' | 'interface' | 'type' | 'enum' | 'constant';
  change: 'added' | 'removed' | 'modified' | 'renamed' | 'moved';
  exported: boolean;
  /** Signatures. A modified symbol has both only when its signature changed. */
  before?: string;
  after?: string;
  oldName?: string;
  oldPath?: string;
}

export interface SymbolEvidence {
  changes: SymbolChange[];
  /** The changes that can break a user of an export. */
  breaking: { symbol: SymbolChange; breach: Breach }[];
  /** Paths where only comments or formatting changed. */
  cosmetic: string[];
  /** Paths where the parser gave up, or met a new error. */
  unparsed?: string[];
  /** Paths where only types changed. */
  typesOnly?: string[];
  incompatibilities: Incompatibility[];
  /** The code of each of `changes`: a text for each overload, and none on a side that lacks it. */
  texts: Map<SymbolChange, { before: string[]; after: string[] }>;
}

export interface Parameter {
  name: string;
  required: boolean;
  /** How a caller passes it. `rest` and `keywords` take any number of arguments. */
  passing: 'position' | 'keyword' | 'either' | 'rest' | 'keywords';
  /** The fields of an object type that is written out in place. */
  fields?: Field[];
}

export interface Field {
  name: string;
  required: boolean;
  isPrivate?: boolean;
}

/** What a call must agree with. */
export interface CallShape {
  parameters: Parameter[];
  /** How many values it returns, where the caller has to take them all, as in Go. */
  results?: number;
}

/** The first way in which a signature turns away calls that it used to accept. */
export type CallChange =
  | { type: 'requires' | 'drops'; names: string[] }
  /** How many arguments it needs, how many it takes by position, or how many values it returns. */
  | { type: 'requires-count' | 'positions' | 'results'; count: number }
  | { type: 'drops-keywords' };

/** Nothing answers to the old name any more. `to` is a name for a rename, and a path for a move. */
export type Loss = { type: 'removed' | 'unexported' } | { type: 'renamed' | 'moved'; to: string };

/** How something stopped suiting its users. */
export type Breach =
  | Loss
  /** It was a variable. */
  | { type: 'became-function' }
  /** One shape for each overload. */
  | { type: 'call'; change: CallChange; before: CallShape[]; after: CallShape[] }
  /** Of a type, or of the object that a function takes at position `argument`. */
  | { type: 'fields'; required: string[]; formerlyRequired: string[]; removed: string[]; argument?: number };

/** A form that worked before the change and no longer does. Private symbols count, since their neighbours use them. */
export interface Incompatibility {
  /** The module where users look for it. */
  path: string;
  line?: number;
  /** The top-level name within that module; `*` for all that it passed on from the module `from`. */
  name: string;
  from?: string;
  /** Set where only this member of it is affected. */
  member?: string;
  /** The names by which other files import it. */
  importedAs: string[];
  /** The module only passed it on. */
  relayed?: boolean;
  /** Its type may still get the members that went from one that it extends. */
  mayBeInherited?: boolean;
  /** Of the definition, where there was one. */
  kind?: SymbolChange['kind'];
  /** It replaced a method of a base class or a trait, which is still there. */
  overrides?: boolean;
  /** Only private fields went. */
  isPrivate?: boolean;
  /** It was a pytest fixture. */
  isFixture?: boolean;
  breach: Breach;
}

export function isLoss(breach: Breach): breach is Loss {
  return ['removed', 'unexported', 'renamed', 'moved'].includes(breach.type);
}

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
  /** The changes that can break a user of an export, each with a short reason such as "now requires `currency`". */
  breaking: { symbol: SymbolChange; reason: string }[];
  /** Paths where only comments or formatting changed. */
  cosmetic: string[];
}

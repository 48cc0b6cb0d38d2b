import type { Location } from '../../../model/finding.js';
import type { Column } from '../operation.js';

/** One thing in the code's models that the database must have too. */
export interface Declared extends Location {
  kind: 'table' | 'column' | 'other';
  table: string;
  /** A column's name in the migrations, or what tells an index, key or enum value from the others of its table. */
  name: string;
  /** As the author knows it: `User.email`. */
  label: string;
  /** All of it that reaches the database, but for `notNull`. */
  signature: string;
  notNull?: boolean;
  /** A text that a migration which adds it holds. */
  trace?: string;
  /** Only a migration can tell that its class has a table: it may inherit its fields, or be no model at all. */
  isDoubtful?: boolean;
}

export function signatureOf({ type, dbColumn, index }: Column): string {
  return `${type} ${dbColumn} ${index}`;
}

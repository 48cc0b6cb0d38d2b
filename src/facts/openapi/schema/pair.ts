import type { Spec } from '../../../code/openapi/load.js';
import type { Part, Place } from '../../../code/openapi/part.js';
import { placeOf, type Shape } from '../../../code/openapi/shape.js';

/** What an edit does to the set of valid values: `changed` both adds and removes some, `harmless` hurts nobody. */
export type Effect = 'narrowed' | 'widened' | 'changed' | 'harmless';

/** How a schema is used, which decides what breaks. */
export interface Usage {
  /** Decides which of `readOnly` and `writeOnly` hides a property. */
  message: 'request' | 'response';
  /** The client writes this value, so narrowing breaks it; otherwise it reads the value, and widening does. */
  clientWrites: boolean;
  /** In a parameter, a header or a body other than JSON, a string can hold any scalar. */
  encoding: 'json' | 'text' | 'parameter';
  /** Under `not`, widening narrows the whole. In a branch whose values another branch takes too, nothing matters. */
  stance?: 'negated' | 'covered';
}

/** Two versions of a schema, as each comparison of one concern sees them. */
export interface Pair {
  before: Shape;
  after: Shape;
  specs: { before: Spec; after: Spec };
  usage: Usage;
  /** `text` continues a sentence whose subject is the place's label. */
  report(place: Place, effect: Effect, text: string): void;
  isUnchanged(before: Part[], after: Part[]): boolean;
  /** Has two subschemas compared in their turn. */
  descend(before: Part[], after: Part[], usage?: Usage): void;
}

export function breaksClients(effect: Effect, { clientWrites, stance }: Usage): boolean {
  if (stance === 'covered') return false;
  return effect === 'changed' || effect === (clientWrites === (stance === 'negated') ? 'widened' : 'narrowed');
}

/** Where a keyword stands in the new version, or else where it stood. */
export function placeOfKeyword(pair: Pair, key: string): Place {
  return placeOf(pair.after, key) ?? survivorOf(pair, placeOf(pair.before, key));
}

/** The place in the new version that corresponds to one in the old, under the old one's name. */
export function survivorOf({ after }: Pair, old: Place | undefined): Place {
  if (!old) return after.parts[0];
  const part = after.parts.find(({ label }) => label.path === old.label.path) ?? after.parts[0];
  return { node: part.node, key: old.key, label: old.label };
}

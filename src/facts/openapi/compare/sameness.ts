import type { Node } from '../../../code/data/values.js';
import type { Spec } from '../../../code/openapi/load.js';
import { cached } from '../../../helpers/lazy.js';

/** Whether two values are written alike, and so is everything that they reach through `$ref`. */
export type Sameness = (before: unknown, after: unknown) => boolean;

/** Most of a large spec does not change, and this is far cheaper than a comparison. Each target is examined once. */
export function createSameness(before: Spec, after: Spec): Sameness {
  const isIntact = new Map<string, boolean>();

  function examine(first: string): void {
    const referrers = new Map<string, string[]>([[first, []]]);
    const changed = new Set<string>();
    for (const reference of referrers.keys()) {
      const reached: string[] = [];
      if (!isEqual(before.lookUp(reference), after.lookUp(reference), reached)) {
        changed.add(reference);
        continue;
      }
      for (const next of reached) {
        const known = isIntact.get(next);
        if (known === false) changed.add(reference);
        if (known === undefined) cached(referrers, next, () => []).push(reference);
      }
    }
    for (const reference of changed) for (const referrer of referrers.get(reference) ?? []) changed.add(referrer);
    for (const reference of referrers.keys()) isIntact.set(reference, !changed.has(reference));
  }

  return (old, now) => {
    const reached: string[] = [];
    if (!isEqual(old, now, reached)) return false;
    return reached.every((reference) => {
      if (!isIntact.has(reference)) examine(reference);
      return isIntact.get(reference);
    });
  };
}

/** The same, without following any `$ref`. */
export function isWrittenAlike(before: unknown, after: unknown): boolean {
  return isEqual(before, after, []);
}

/** Adds the references that it passes to `reached`; those of a discriminator's mapping are bare strings. */
function isEqual(a: unknown, b: unknown, reached: string[], isMapping = false): boolean {
  if (typeof a !== 'object' || typeof b !== 'object' || a === null || b === null) return Object.is(a, b);
  if (Array.isArray(a) || Array.isArray(b)) {
    if (!Array.isArray(a) || !Array.isArray(b) || a.length !== b.length) return false;
    for (let index = 0; index < a.length; index++) if (!isEqual(a[index], b[index], reached)) return false;
    return true;
  }
  let keys = 0;
  for (const key in a) {
    keys++;
    const old = (a as Node)[key];
    const now = (b as Node)[key];
    if (typeof old !== 'string') {
      if (!isEqual(old, now, reached, key === 'mapping')) return false;
    } else if (old !== now) return false;
    else if (key === '$ref' || isMapping) reached.push(old);
  }
  for (const _key in b) keys--;
  return keys === 0;
}

import type { Spec } from '../../../code/openapi/load.js';
import { basePathsOf, listOperations, type Operation } from '../../../code/openapi/operations.js';
import { groupBy } from '../../../helpers/groups.js';

export interface OperationMatches {
  kept: [before: Operation, after: Operation][];
  removed: Operation[];
  added: Operation[];
}

/** A request's address does not change when a path parameter is renamed, or a prefix moves into the server's URL. */
export function matchOperations(before: Spec, after: Spec): OperationMatches {
  const [olds, news] = [new Set(listOperations(before)), new Set(listOperations(after))];
  const kept: OperationMatches['kept'] = [];
  const pair = (oldKey: (operation: Operation) => string, newKey = oldKey) => {
    const byKey = groupBy([...news].reverse(), newKey);
    for (const old of olds) {
      const now = byKey.get(oldKey(old))?.pop();
      if (!now) continue;
      kept.push([old, now]);
      olds.delete(old);
      news.delete(now);
    }
  };
  pair(({ name }) => name);
  pair(addressUnder(''));
  pair(addressIn(before), addressIn(after));
  return { kept, removed: [...olds], added: [...news] };
}

/** Gives what a client calls, whatever the spec names it. */
export function addressIn(spec: Spec): (operation: Operation) => string {
  return addressUnder(basePathsOf(spec)[0] ?? '');
}

function addressUnder(base: string): (operation: Operation) => string {
  return ({ method, path }) => `${method} ${base}${path}`.replace(/\{[^{}]*\}/g, '{}');
}

import type { DependencyChange, SupplyChange } from '../../model/dependencies.js';
import type { ManifestPair } from './declarations.js';
import { compareLocked, labelOf } from './moves.js';
import type { Sides } from './sides.js';
import { compareLockedSupply } from './supply.js';

export interface LockfileComparison {
  path: string;
  transitive: DependencyChange[];
  supply: SupplyChange[];
}

/** What a changed lockfile shows beyond its manifests. Undefined where either side cannot be read. */
export async function compareLockfile(
  path: string,
  members: ManifestPair[],
  sides: Sides,
): Promise<LockfileComparison | undefined> {
  const [before, after] = await Promise.all([sides.before.lock(sides.formerPath(path)), sides.after.lock(path)]);
  if (before === 'unreadable' || after === 'unreadable') return undefined;
  const declarations = members.flatMap((pair) => [
    ...(pair.before?.declarations ?? []),
    ...(pair.after?.declarations ?? []),
  ]);
  const names = new Set(declarations.map(({ name }) => name));
  const isLedger = (after ?? before)?.ledger;
  const versions = new Set(declarations.flatMap(({ locked }) => (locked ? `${locked.name} ${labelOf(locked)}` : [])));
  const isDeclared = (name: string, label: string) => (isLedger && names.has(name)) || versions.has(`${name} ${label}`);
  return {
    path,
    transitive: compareLocked(path, before?.packages ?? [], after?.packages ?? [], isDeclared),
    supply: before && after ? compareLockedSupply(path, before, after, names) : [],
  };
}

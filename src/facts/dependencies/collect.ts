import { groupBy } from '../../helpers/groups.js';
import { compareText } from '../../helpers/text.js';
import type { DependencyChange, DependencyEvidence, SupplyChange } from '../../model/dependencies.js';
import type { RepositoryContext } from '../collector.js';
import { resolvePair } from './declarations.js';
import { compareDeclarations } from './direct.js';
import { compareLockfile } from './lockfile.js';
import { findLostLockfiles } from './lost-lockfiles.js';
import { findMismatches } from './mismatches.js';
import { reportFailures, selectFiles } from './selection.js';
import { openSides } from './sides.js';
import { compareDeclaredSupply } from './supply.js';

export async function collect(context: RepositoryContext): Promise<DependencyEvidence> {
  const sides = openSides(context);
  const { manifests, lockfiles } = await selectFiles(context, sides);
  const pairs = (await Promise.all(manifests.map((path) => resolvePair(path, sides)))).filter(
    (pair) => pair !== undefined,
  );
  const declared = pairs.flatMap(compareDeclarations);

  const files = new Map(context.concerned.map((file) => [file.path, file]));
  const mismatches = (
    await Promise.all(pairs.map((pair) => findMismatches(pair, sides.after, files.get(pair.path))))
  ).flat();

  const served = groupBy(pairs, ({ before, after }) => (after?.workspace ?? before?.workspace)?.lockfile);
  const comparisons = (
    await Promise.all(lockfiles.map((path) => compareLockfile(path, served.get(path) ?? [], sides)))
  ).filter((comparison) => comparison !== undefined);
  reportFailures(context, sides, pairs);

  const stale = new Set(mismatches.map(({ manifest, name }) => `${manifest} ${name}`));
  const locked = groupBy(
    declared.filter(({ change }) => !stale.has(`${change.path} ${change.name}`)),
    ({ lockfile }) => lockfile,
  );
  return {
    changes: [...declared.map(({ change }) => change), ...comparisons.flatMap(({ transitive }) => transitive)].sort(
      compareChanges,
    ),
    lockfiles: comparisons.map(({ path, transitive }) => ({
      path,
      moves: distinct([...(locked.get(path) ?? []).map(({ change }) => change), ...transitive].sort(compareChanges)),
    })),
    mismatches,
    lostLockfiles: await findLostLockfiles(pairs, context.files, sides.after),
    supply: mergeSupply(
      pairs.flatMap(compareDeclaredSupply),
      comparisons.flatMap(({ supply }) => supply),
    ),
  };
}

function compareChanges(a: DependencyChange, b: DependencyChange): number {
  return compareText(a.path, b.path) || compareText(a.name, b.name);
}

function distinct(changes: DependencyChange[]): DependencyChange[] {
  return [...groupBy(changes, ({ name, from, to }) => `${name} ${from} ${to}`).values()].map(([first]) => first);
}

/** A new origin that a manifest asks for is told there, and not again on the lockfile. */
function mergeSupply(declared: SupplyChange[], locked: SupplyChange[]): SupplyChange[] {
  const told = new Set(declared.flatMap(({ name, origin }) => [name, origin]));
  return [
    ...declared,
    ...locked.filter(({ kind, name, origin }) => kind !== 'origin' || !(told.has(name) || told.has(origin))),
  ];
}

import type { DependencyChange } from '../../model/dependencies.js';
import { groupBy } from '../../model/groups.js';
import { shortId } from '../../model/text.js';
import type { LockedPackage } from './documents.js';
import { compareVersions } from './reading/versions.js';

/** The versions that left and entered a lockfile, without those that `isDeclared` leaves to a manifest. */
export function compareLocked(
  path: string,
  before: LockedPackage[],
  after: LockedPackage[],
  isDeclared: (name: string, label: string) => boolean,
): DependencyChange[] {
  const [earlier, later] = [labelsByName(before), labelsByName(after)];
  return [...new Set([...earlier.keys(), ...later.keys()])].flatMap((name) => {
    const only = (own: typeof earlier, other: typeof earlier) =>
      [...(own.get(name) ?? [])]
        .filter((label) => !other.get(name)?.has(label) && !isDeclared(name, label))
        .sort(compareVersions);
    return pairVersions(only(earlier, later), only(later, earlier)).map(([from = null, to = null]) => ({
      path,
      name,
      from,
      to,
      direct: false,
    }));
  });
}

/** The version, with the commit for a package from git. */
export function labelOf({ version, revision }: LockedPackage): string {
  return revision ? `${version}#${shortId(revision)}` : version;
}

export function pairUp<Item>(olds: Item[], news: Item[]): [Item | undefined, Item | undefined][] {
  return Array.from({ length: Math.max(olds.length, news.length) }, (_, index) => [olds[index], news[index]]);
}

/** Where several versions of a package moved, each is paired within its own major version first. */
function pairVersions(gone: string[], come: string[]): [string | undefined, string | undefined][] {
  const majorOf = (label: string) => label.split('.', 1)[0];
  const [olds, news] = [groupBy(gone, majorOf), groupBy(come, majorOf)];
  const close = [...olds]
    .flatMap(([major, labels]) => pairUp(labels, news.get(major) ?? []))
    .filter(([from, to]) => from && to);
  const paired = new Set(close.flat());
  return [
    ...close,
    ...pairUp(
      gone.filter((label) => !paired.has(label)),
      come.filter((label) => !paired.has(label)),
    ),
  ];
}

function labelsByName(packages: LockedPackage[]): Map<string, Set<string>> {
  const groups = groupBy(
    packages.filter(({ unused }) => !unused),
    ({ name }) => name,
  );
  return new Map([...groups].map(([name, versions]) => [name, new Set(versions.map(labelOf))]));
}

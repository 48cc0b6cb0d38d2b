import { groupBy } from '../../helpers/groups.js';
import { shortId } from '../../helpers/text.js';
import type { DependencyChange } from '../../model/dependencies.js';
import type { LockedPackage } from './documents.js';
import { compareVersions } from './reading/versions.js';

/** The versions that left and entered a lockfile, without those that `isDeclared` leaves to a manifest. */
export function compareLocked(
  path: string,
  before: LockedPackage[],
  after: LockedPackage[],
  isDeclared: (name: string, label: string) => boolean,
): DependencyChange[] {
  const [olds, news] = [byLabel(before), byLabel(after)];
  const [earlier, later] = [labelsOnlyIn(olds, news), labelsOnlyIn(news, olds)];
  return [...new Set([...earlier.keys(), ...later.keys()])].flatMap((name) => {
    const undeclared = (labels: string[] = []) =>
      labels.filter((label) => !isDeclared(name, label)).sort(compareVersions);
    return pairVersions(undeclared(earlier.get(name)), undeclared(later.get(name))).map(([from = null, to = null]) => ({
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

function byLabel(packages: LockedPackage[]): Map<string, LockedPackage> {
  const labelled = new Map<string, LockedPackage>();
  for (const locked of packages) if (!locked.unused) labelled.set(`${locked.name} ${labelOf(locked)}`, locked);
  return labelled;
}

/** By name, the versions that the other side lacks. */
function labelsOnlyIn(own: Map<string, LockedPackage>, other: Map<string, LockedPackage>): Map<string, string[]> {
  const missing = [...own.keys()].flatMap((key) => (!other.has(key) && own.get(key)) || []);
  return new Map([...groupBy(missing, ({ name }) => name)].map(([name, versions]) => [name, versions.map(labelOf)]));
}

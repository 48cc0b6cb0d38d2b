import { groupBy } from '../../../helpers/groups.js';
import { asNode, type Node, textsWithin } from '../../data/values.js';
import { splitPackageName } from '../../packages/npm-names.js';
import { type Package, packageOf, readPackages, withSources } from '../../packages.js';
import type { Origin } from '../../uses/links.js';

/** Where a `#private` import, or the name of a package in this repository, may lead. */
export async function packageCandidates(specifier: string, origin: Origin): Promise<string[]> {
  const own = await packageOf(origin.path, origin.codebase, 'npm');
  if (specifier.startsWith('#'))
    return own ? withSources(own.folder, lookUp(asNode(own.subpaths?.imports), specifier)) : [];
  const [name, subpath] = splitPackageName(specifier);
  const target = await findPackage(name, origin);
  return !target || wantsOtherRelease(own, target) ? [] : withSources(target.folder, entryPoints(target, subpath));
}

/** The only package here with that name. */
export async function findPackage(name: string, { codebase }: Origin): Promise<Package | undefined> {
  const byName = await codebase.remember('packages by name', async () =>
    groupBy(await readPackages('package.json', codebase), (each) => each.name),
  );
  const [only, other] = byName.get(name) ?? [];
  return other ? undefined : only;
}

function wantsOtherRelease(importer: Package | undefined, { name, version }: Package): boolean {
  const series = (range = '') => /^[~^]?(0\.\d+|\d+)/.exec(range)?.[1];
  const wanted = series(
    importer?.requirements.find((each) => each.name === name && !each.role && !each.unchecked)?.spec,
  );
  return wanted !== undefined && wanted !== series(version);
}

function entryPoints({ subpaths, entries = [] }: Package, subpath: string): string[] {
  const table = asNode(subpaths?.exports);
  const hasSubpaths = Object.keys(table).some((key) => key.startsWith('.'));
  const exported = lookUp(hasSubpaths ? table : { '.': subpaths?.exports }, subpath);
  if (subpath !== '.') return exported.length > 0 ? exported : [subpath, `src/${subpath}`];
  return [...exported, ...entries, 'src/index', 'index'];
}

/** What a table such as `paths` or `exports` maps a key to. The exact key wins, then the longest `*` pattern. */
export function lookUp(table: Node, key: string): string[] {
  if (Object.hasOwn(table, key)) return textsWithin(table[key]);
  for (const pattern of Object.keys(table).sort((a, b) => b.indexOf('*') - a.indexOf('*'))) {
    const [start = '', end] = pattern.split('*');
    if (end === undefined || !key.startsWith(start) || !key.endsWith(end)) continue;
    const middle = key.slice(start.length, key.length - end.length);
    return textsWithin(table[pattern]).map((target) => target.replaceAll('*', () => middle));
  }
  return [];
}

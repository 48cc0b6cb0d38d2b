import { requireText } from '../../../code/data/values.js';
import { isFolderSpec, splitDescriptor } from '../../../code/packages/npm-names.js';
import { locate } from '../../../code/packages/origin.js';
import { groupBy } from '../../../helpers/groups.js';
import type { Lock, LockedPackage, Resolution } from '../documents.js';
import { refersPastEnd } from '../documents.js';
import { holdResolution } from '../reading/npm-range.js';
import { childrenOf, type Outline, scanOutline, valueAt } from '../reading/outline.js';

export function readBerryLock(text: string): Lock {
  const entries = new Map(childrenOf(scanOutline(text)));
  const cacheKey = valueAt(entries.get('__metadata'), 'cacheKey') ?? '';
  entries.delete('__metadata');
  const workspaces = new Map<string, Map<string, Outline>>();
  const byDescriptor = new Map<string, LockedPackage>();
  const packages: LockedPackage[] = [];
  for (const [key, entry] of entries) {
    const [name, reference] = splitDescriptor(requireText(valueAt(entry, 'resolution'), 'resolution'));
    if (reference.startsWith('workspace:')) workspaces.set(reference.slice(10), childrenOf(entry, 'dependencies'));
    // A patched package has a second entry for what it patches.
    if (isFolderSpec(reference) || reference.startsWith('patch:')) continue;
    const checksum = valueAt(entry, 'checksum');
    const archive = /__archiveUrl=([^&]+)/
      .exec(reference)?.[1]
      ?.replace(/%3A/gi, ':')
      .replace(/%2F/gi, '/')
      .replace(/%40/g, '@');
    const locked: LockedPackage = {
      name,
      version: requireText(valueAt(entry, 'version'), 'version'),
      ...locate(archive ?? reference),
      // The checksum is of Yarn's own archive, so it changes with the cache's format.
      hashes: checksum
        ? [checksum.includes('/') ? (checksum.split('/', 2) as [string, string]) : [cacheKey, checksum]]
        : [],
    };
    packages.push(locked);
    for (const descriptor of key.split(', ')) byDescriptor.set(descriptor.replace('@npm:', '@'), locked);
  }
  const byName = groupBy(packages, ({ name }) => name);
  const references = [...entries.values()].flatMap((entry) => [...childrenOf(entry, 'dependencies').keys()]);
  const names = [...entries.keys()]
    .flatMap((key) => key.split(', '))
    .map((descriptor) => splitDescriptor(descriptor)[0]);
  /** A member's entry says only `catalog:`; the range shows in the key of the package's own entry. */
  function resolveCatalog(name: string, range: string, reference: string): Resolution {
    const isUsed = [...workspaces.values()].some((dependencies) => dependencies.get(name)?.value === reference);
    const locked = byDescriptor.get(`${name}@${range}`);
    if (!isUsed || locked || range.includes(':')) return { package: locked };
    const recorded = [...byDescriptor.keys()].map(splitDescriptor).find(([other]) => other === name);
    return { stale: recorded?.[1] };
  }

  return {
    packages,
    folders: [...workspaces.keys()],
    cutShort: !workspaces.has('.') || refersPastEnd(names, references),
    declares: (name, { folder }) => workspaces.get(folder)?.has(name) ?? false,
    resolveOverride: (override) => holdResolution(override, packages),
    resolve({ name, spec, catalog }, { folder }) {
      if (catalog)
        return resolveCatalog(name, spec.replace(/^npm:/, ''), `catalog:${catalog.replace(/^default$/, '')}`);
      const recorded = workspaces.get(folder)?.get(name)?.value.replace(/^npm:/, '');
      if (recorded === undefined) return undefined;
      // A resolution, patch or catalog leaves no entry under the range that was asked for.
      const namesakes = isFolderSpec(spec) ? undefined : byName.get(name);
      const locked = byDescriptor.get(`${name}@${recorded}`) ?? (namesakes?.length === 1 ? namesakes[0] : undefined);
      return { package: locked, stale: recorded === (spec.replace(/^npm:/, '') || '*') ? undefined : recorded };
    },
  };
}

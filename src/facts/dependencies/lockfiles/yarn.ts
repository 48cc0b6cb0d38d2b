import { requireText } from '../../../code/data/values.js';
import { isFolderSpec, splitDescriptor } from '../../../code/packages/npm-names.js';
import { locate, readHashes } from '../../../code/packages/origin.js';
import { groupBy } from '../../../helpers/groups.js';
import { UnreadableError } from '../../../model/errors.js';
import type { Lock } from '../documents.js';
import { type LockedPackage, refersPastEnd } from '../documents.js';
import { holdResolution } from '../reading/npm-range.js';
import { childrenOf, type Outline, scanOutline, valueAt } from '../reading/outline.js';
import { readBerryLock } from './yarn-berry.js';

/** `a@^1, "a@>= 1":` opens a block; `key value` lies within one. */
const LINE = /^(?:(.*):$|"([^"]*)"(?= )|([^\s"]+)(?= ))(?: (.*))?$/;

export function readLock(text: string): Lock {
  return /^"?__metadata"?:/m.test(text) ? readBerryLock(text) : readClassicLock(text);
}

function readClassicLock(text: string): Lock {
  const entries = childrenOf(scanOutline(text, LINE));
  if (entries.size === 0 && !text.includes('yarn lockfile v1')) throw new UnreadableError('is empty');
  const packages: LockedPackage[] = [];
  const requests: { name: string; range: string; locked: LockedPackage }[] = [];
  for (const [key, entry] of entries) {
    const descriptors = key.split(', ').map((descriptor) => splitDescriptor(descriptor.replaceAll('"', '')));
    const [name = '', range = ''] = descriptors.find(([, range]) => range.startsWith('npm:')) ?? descriptors[0] ?? [];
    const locked = readPackage(range.startsWith('npm:') ? splitDescriptor(range.slice(4))[0] : name, entry);
    if (!isFolderSpec(range)) packages.push(locked);
    for (const [name, range] of descriptors) requests.push({ name, range, locked });
  }
  const byName = groupBy(requests, ({ name }) => name);
  const references = [...entries.values()].flatMap((entry) => [...childrenOf(entry, 'dependencies').keys()]);
  return {
    packages,
    omitsMembers: true,
    cutShort: refersPastEnd(
      requests.map(({ name }) => name),
      references,
    ),
    resolveOverride: (override) => holdResolution(override, packages),
    resolve({ name, spec }) {
      if (isFolderSpec(spec)) return {};
      const candidates = byName.get(name);
      const exact = candidates?.find(({ range }) => range === spec);
      return exact
        ? { package: exact.locked }
        : candidates && { package: candidates[0].locked, stale: candidates[0].range };
    },
  };
}

function readPackage(name: string, entry: Outline): LockedPackage {
  const resolved = valueAt(entry, 'resolved');
  const sha1 = /\.tgz#([\da-f]{40})$/.exec(resolved ?? '')?.[1];
  return {
    name,
    version: requireText(valueAt(entry, 'version'), 'version'),
    ...locate(resolved),
    hashes: [...readHashes(valueAt(entry, 'integrity')), ...readHashes(sha1 && `address:${sha1}`)],
  };
}

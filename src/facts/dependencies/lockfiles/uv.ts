import { posix } from 'node:path';
import { parse } from 'smol-toml';
import { asText, type Node } from '../../../code/data/values.js';
import { asNodes, nodeAt, parseWith, requireText } from '../../../code/packages/fields.js';
import { gitOrigin, registryOrigin, urlOrigin } from '../../../code/packages/origin.js';
import { UnreadableError } from '../../../model/errors.js';
import { groupBy } from '../../../model/groups.js';
import type { Lock, LockedPackage } from '../documents.js';
import { refersPastEnd } from '../reading/cut-short.js';
import { resolveAmong } from '../reading/versions.js';

export function readLock(text: string): Lock {
  const data = parseWith(parse, text, 'TOML');
  if (data.version === undefined) throw new UnreadableError('is not a uv lockfile');
  const entries = asNodes(data.package ?? data.distribution);
  const members = new Map<string, Set<string>>();
  const packages: LockedPackage[] = [];
  for (const entry of entries) {
    const source = nodeAt(entry.source);
    const folder = asText(source.editable ?? source.virtual);
    if (folder !== undefined) members.set(posix.normalize(folder), new Set(declaredBy(entry)));
    else if (!source.directory && !source.path) packages.push(readPackage(entry, source));
  }
  const names = entries.map(nameOf);
  const known = new Set(names);
  const byName = groupBy(packages, ({ name }) => name);
  return {
    packages,
    // An editable dependency is listed like a member, but its own groups are not locked.
    folders: [...members.keys()].filter((folder) => folder === '.' || 'members' in nodeAt(data.manifest)),
    cutShort:
      entries.length === 0 ||
      refersPastEnd(
        names,
        entries.flatMap((entry) => asNodes(entry.dependencies).map(nameOf)),
      ),
    declares: (name, { folder }) => members.get(folder)?.has(name) ?? false,
    resolve({ name, spec }, { folder }) {
      const declared = members.get(folder)?.has(name) ?? (folder === '.' && known.has(name));
      return declared ? (resolveAmong(byName.get(name), spec, 'python') ?? {}) : undefined;
    },
  };
}

function nameOf(entry: Node): string {
  return requireText(entry.name, 'name');
}

function declaredBy(entry: Node): string[] {
  const metadata = nodeAt(entry.metadata);
  const groups = [entry['optional-dependencies'], entry['dev-dependencies'], metadata['requires-dev']];
  return [entry.dependencies, metadata['requires-dist'], ...groups.flatMap((group) => Object.values(nodeAt(group)))]
    .flatMap(asNodes)
    .map(nameOf);
}

function readPackage(entry: Node, source: Node): LockedPackage {
  const named = { name: nameOf(entry), version: requireText(entry.version, 'version') };
  const [git, registry] = [asText(source.git), asText(source.registry)];
  if (git) return { ...named, origin: gitOrigin(git), revision: git.split('#')[1], hashes: [] };
  const hashes = asNodes([entry.sdist, entry.wheels].flat()).flatMap((file): LockedPackage['hashes'] => {
    const [url = '', hash] = [asText(file.url), asText(file.hash)];
    return hash ? [[`${url.slice(url.lastIndexOf('/') + 1)} ${hash.split(':')[0]}`, hash]] : [];
  });
  return {
    ...named,
    origin: registry?.includes('://') ? registryOrigin(registry) : urlOrigin(asText(source.url) ?? ''),
    hashes,
  };
}

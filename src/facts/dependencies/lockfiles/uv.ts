import { posix } from 'node:path';
import { parse } from 'smol-toml';
import { UnreadableError } from '../../../model/errors.js';
import { groupBy } from '../../../model/groups.js';
import type { Lock, LockedPackage } from '../documents.js';
import { parseWith, refersPastEnd, requireText, type Table, tableAt, tablesOf, textOf } from '../reading/data.js';
import { gitOrigin, registryOrigin, urlOrigin } from '../reading/origin.js';
import { resolveAmong } from '../reading/versions.js';

export function readLock(text: string): Lock {
  const data = parseWith(parse, text, 'TOML');
  if (data.version === undefined) throw new UnreadableError('is not a uv lockfile');
  const entries = tablesOf(data.package ?? data.distribution);
  const members = new Map<string, Set<string>>();
  const packages: LockedPackage[] = [];
  for (const entry of entries) {
    const source = tableAt(entry.source);
    const folder = textOf(source.editable ?? source.virtual);
    if (folder !== undefined) members.set(posix.normalize(folder), new Set(declaredBy(entry)));
    else if (!source.directory && !source.path) packages.push(readPackage(entry, source));
  }
  const names = entries.map(nameOf);
  const known = new Set(names);
  const byName = groupBy(packages, ({ name }) => name);
  return {
    packages,
    // An editable dependency is listed like a member, but its own groups are not locked.
    folders: [...members.keys()].filter((folder) => folder === '.' || 'members' in tableAt(data.manifest)),
    cutShort:
      entries.length === 0 ||
      refersPastEnd(
        names,
        entries.flatMap((entry) => tablesOf(entry.dependencies).map(nameOf)),
      ),
    declares: (name, { folder }) => members.get(folder)?.has(name) ?? false,
    resolve({ name, spec }, { folder }) {
      const declared = members.get(folder)?.has(name) ?? (folder === '.' && known.has(name));
      return declared ? (resolveAmong(byName.get(name), spec, 'python') ?? {}) : undefined;
    },
  };
}

function nameOf(entry: Table): string {
  return requireText(entry.name, 'name');
}

function declaredBy(entry: Table): string[] {
  const metadata = tableAt(entry.metadata);
  const groups = [entry['optional-dependencies'], entry['dev-dependencies'], metadata['requires-dev']];
  return [entry.dependencies, metadata['requires-dist'], ...groups.flatMap((group) => Object.values(tableAt(group)))]
    .flatMap(tablesOf)
    .map(nameOf);
}

function readPackage(entry: Table, source: Table): LockedPackage {
  const named = { name: nameOf(entry), version: requireText(entry.version, 'version') };
  const [git, registry] = [textOf(source.git), textOf(source.registry)];
  if (git) return { ...named, origin: gitOrigin(git), revision: git.split('#')[1], hashes: [] };
  const hashes = tablesOf([entry.sdist, entry.wheels].flat()).flatMap((file): LockedPackage['hashes'] => {
    const [url = '', hash] = [textOf(file.url), textOf(file.hash)];
    return hash ? [[`${url.slice(url.lastIndexOf('/') + 1)} ${hash.split(':')[0]}`, hash]] : [];
  });
  return {
    ...named,
    origin: registry?.includes('://') ? registryOrigin(registry) : urlOrigin(textOf(source.url) ?? ''),
    hashes,
  };
}

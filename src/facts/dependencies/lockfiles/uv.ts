import { posix } from 'node:path';
import { parse } from 'smol-toml';
import { asNodes, asText, asTexts, type Node, nodeAt, parseWith, requireText } from '../../../code/data/values.js';
import type { Term } from '../../../code/packages/manifest.js';
import { gitOrigin, registryOrigin, urlOrigin } from '../../../code/packages/origin.js';
import { pythonTerm, requirementTerm, settingTerm } from '../../../code/packages/python.js';
import { groupBy } from '../../../helpers/groups.js';
import { UnreadableError } from '../../../model/errors.js';
import type { Lock, LockedPackage } from '../documents.js';
import { refersPastEnd } from '../documents.js';
import { resolveAmong } from '../reading/versions.js';

const EXTRA = /(?: and | or )?extra == '([^']+)'/g;

export function readLock(text: string): Lock {
  const data = parseWith(parse, text, 'TOML');
  if (data.version === undefined) throw new UnreadableError('is not a uv lockfile');
  const entries = asNodes(data.package ?? data.distribution);
  const members = new Map<string, Set<string>>();
  const packages: LockedPackage[] = [];
  for (const entry of entries) {
    const source = nodeAt(entry.source);
    const folder = folderOf(entry);
    if (folder !== undefined) members.set(folder, new Set(declaredBy(entry)));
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
    termsOf: ({ folder }) =>
      readTerms(
        entries.find((entry) => folderOf(entry) === folder),
        data,
      ),
    declares: (name, { folder }) => members.get(folder)?.has(name) ?? false,
    resolve({ name, spec }, { folder }) {
      const declared = members.get(folder)?.has(name) ?? (folder === '.' && known.has(name));
      return declared ? (resolveAmong(byName.get(name), spec, 'python') ?? {}) : undefined;
    },
  };
}

function folderOf({ source }: Node): string | undefined {
  const folder = asText(nodeAt(source).editable ?? nodeAt(source).virtual);
  return folder && posix.normalize(folder);
}

/** Undefined for a lockfile from before uv copied the manifest into it. */
function readTerms(entry: Node | undefined, data: Node): Term[] | undefined {
  if (!entry || !(entry.metadata || data.revision)) return undefined;
  const [metadata, manifest] = [nodeAt(entry.metadata), nodeAt(data.manifest)];
  const termsOf = (list: unknown, place?: string) =>
    asNodes(list).flatMap((item) => {
      const written = asText(item.marker) ?? '';
      const extras = Array.from(written.matchAll(EXTRA), ([, extra]) => `extra ${extra}`);
      const parts = {
        name: nameOf(item),
        extras: asTexts(item.extras),
        range: asText(item.specifier) ?? '',
        marker: written.replace(EXTRA, ''),
        source: asText(item.git ?? item.url ?? item.path ?? item.directory ?? item.editable ?? item.virtual),
      };
      return (extras.length > 0 && !place ? extras : [place]).map((each) => requirementTerm(parts, each));
    });
  const isRoot = folderOf(entry) === '.';
  return [
    ...settingTerm('name', nameOf(entry)),
    ...settingTerm('version', asText(entry.version)),
    // A workspace's is what all of its members allow.
    ...(isRoot && !manifest.members ? pythonTerm(asText(data['requires-python'])) : []),
    ...(data.revision ? settingTerm('extras', asTexts(metadata['provides-extras']).sort().join(', ') || 'none') : []),
    ...termsOf(metadata['requires-dist']),
    ...Object.entries(nodeAt(metadata['requires-dev'])).flatMap(([group, list]) => termsOf(list, `group ${group}`)),
    ...(isRoot ? [...termsOf(manifest.constraints, 'constraints'), ...termsOf(manifest.overrides, 'overrides')] : []),
  ];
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
    return hash ? [[`${posix.basename(url)} ${hash.split(':')[0]}`, hash]] : [];
  });
  return {
    ...named,
    origin: registry?.includes('://') ? registryOrigin(registry) : urlOrigin(asText(source.url) ?? ''),
    hashes,
  };
}

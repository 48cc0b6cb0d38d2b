import { asNodes, asText, type Node, nodeAt, parseWith, requireText } from '../../../code/data/values.js';
import { gitOrigin, registryOrigin } from '../../../code/packages/origin.js';
import { groupBy } from '../../../helpers/groups.js';
import { UnreadableError } from '../../../model/errors.js';
import type { Lock, LockedPackage } from '../documents.js';
import { resolveAmong } from '../reading/versions.js';

export function readLock(text: string): Lock {
  const data = parseWith(JSON.parse, text, 'JSON');
  if (!Array.isArray(data.packages)) throw new UnreadableError('is not a Composer lockfile');
  const entries = [...asNodes(data.packages), ...asNodes(data['packages-dev'])];
  const packages = entries.filter((entry) => nodeAt(entry.dist).type !== 'path').map(readPackage);
  const byName = groupBy(packages, ({ name }) => name);
  const supplied = new Set(
    entries
      .flatMap((entry) => [
        asText(entry.name) ?? '',
        ...Object.keys({ ...nodeAt(entry.replace), ...nodeAt(entry.provide) }),
      ])
      .map((name) => name.toLowerCase()),
  );
  return {
    packages,
    recordsScripts: true,
    resolve: ({ name, spec }) =>
      resolveAmong(byName.get(name), spec, 'composer') ?? (supplied.has(name) ? {} : undefined),
  };
}

function readPackage(entry: Node): LockedPackage {
  const version = requireText(entry.version, 'version');
  const [source, dist] = [nodeAt(entry.source), nodeAt(entry.dist)];
  const reference = asText(source.reference ?? dist.reference);
  const [registry, repository] = [asText(entry['notification-url']), asText(source.url)];
  const branch = /^dev-|-dev$/.test(version);
  return {
    name: requireText(entry.name, 'name').toLowerCase(),
    version,
    revision: branch ? reference : undefined,
    origin: registry ? registryOrigin(registry) : repository && gitOrigin(repository),
    // A release is a git tag, so its commit is its hash.
    hashes: reference ? [['commit', reference]] : [],
    // Of a dependency's code, Composer runs only plugins.
    installScript: entry.type === 'composer-plugin',
  };
}

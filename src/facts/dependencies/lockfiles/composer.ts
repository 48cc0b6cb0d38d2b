import { UnreadableError } from '../../../model/errors.js';
import { groupBy } from '../../../model/groups.js';
import type { Lock, LockedPackage } from '../documents.js';
import { parseWith, requireText, type Table, tableAt, tablesOf, textOf } from '../reading/data.js';
import { gitOrigin, registryOrigin } from '../reading/origin.js';
import { resolveAmong } from '../reading/versions.js';

export function readLock(text: string): Lock {
  const data = parseWith(JSON.parse, text, 'JSON');
  if (!Array.isArray(data.packages)) throw new UnreadableError('is not a Composer lockfile');
  const entries = [...tablesOf(data.packages), ...tablesOf(data['packages-dev'])];
  const packages = entries.filter((entry) => tableAt(entry.dist).type !== 'path').map(readPackage);
  const byName = groupBy(packages, ({ name }) => name);
  const supplied = new Set(
    entries
      .flatMap((entry) => [
        textOf(entry.name) ?? '',
        ...Object.keys({ ...tableAt(entry.replace), ...tableAt(entry.provide) }),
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

function readPackage(entry: Table): LockedPackage {
  const version = requireText(entry.version, 'version');
  const [source, dist] = [tableAt(entry.source), tableAt(entry.dist)];
  const reference = textOf(source.reference ?? dist.reference);
  const [registry, repository] = [textOf(entry['notification-url']), textOf(source.url)];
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

import { parse } from 'smol-toml';
import { asNodes, asText, type Node, nodeAt, parseWith, requireText } from '../../../code/data/values.js';
import { gitOrigin, registryOrigin, urlOrigin } from '../../../code/packages/origin.js';
import { pythonName } from '../../../code/packages/python.js';
import { groupBy } from '../../../helpers/groups.js';
import type { Lock, LockedPackage } from '../documents.js';
import { resolveAmong } from '../reading/versions.js';

export function readLock(text: string): Lock {
  const data = parseWith(parse, text, 'TOML');
  const entries = asNodes(data.package);
  const isLocal = (entry: Node) => ['directory', 'file'].includes(asText(nodeAt(entry.source).type) ?? '');
  const local = new Set(entries.filter(isLocal).map((entry) => pythonName(requireText(entry.name, 'name'))));
  const packages = entries
    .filter((entry) => !isLocal(entry))
    .map((entry) => readPackage(entry, nodeAt(data, 'metadata', 'files')));
  const byName = groupBy(packages, ({ name }) => name);
  return {
    packages,
    folders: ['.'],
    // The metadata comes last.
    cutShort: !('metadata' in data),
    resolve: ({ name, spec }) => (local.has(name) ? {} : resolveAmong(byName.get(name), spec, 'python')),
  };
}

/** Before format 2 the files were listed apart from their packages. */
function readPackage(entry: Node, filesByName: Node): LockedPackage {
  const name = requireText(entry.name, 'name');
  const source = nodeAt(entry.source);
  const url = asText(source.url) ?? 'https://pypi.org';
  const named = { name: pythonName(name), version: requireText(entry.version, 'version') };
  if (source.type === 'git')
    return { ...named, origin: gitOrigin(url), revision: asText(source.resolved_reference), hashes: [] };
  return {
    ...named,
    origin: source.type === 'url' ? urlOrigin(url) : registryOrigin(url),
    hashes: asNodes(entry.files ?? filesByName[name]).map((file) => {
      const hash = asText(file.hash) ?? '';
      return [`${asText(file.file)} ${hash.split(':')[0]}`, hash];
    }),
  };
}

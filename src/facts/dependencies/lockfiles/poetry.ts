import { parse } from 'smol-toml';
import { groupBy } from '../../../model/groups.js';
import type { Lock, LockedPackage } from '../documents.js';
import { parseWith, requireText, type Table, tableAt, tablesOf, textOf } from '../reading/data.js';
import { gitOrigin, registryOrigin, urlOrigin } from '../reading/origin.js';
import { pythonName } from '../reading/python.js';
import { resolveAmong } from '../reading/versions.js';

export function readLock(text: string): Lock {
  const data = parseWith(parse, text, 'TOML');
  const entries = tablesOf(data.package);
  const isLocal = (entry: Table) => ['directory', 'file'].includes(textOf(tableAt(entry.source).type) ?? '');
  const local = new Set(entries.filter(isLocal).map((entry) => pythonName(requireText(entry.name, 'name'))));
  const packages = entries
    .filter((entry) => !isLocal(entry))
    .map((entry) => readPackage(entry, tableAt(data, 'metadata', 'files')));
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
function readPackage(entry: Table, filesByName: Table): LockedPackage {
  const name = requireText(entry.name, 'name');
  const source = tableAt(entry.source);
  const url = textOf(source.url) ?? 'https://pypi.org';
  const named = { name: pythonName(name), version: requireText(entry.version, 'version') };
  if (source.type === 'git')
    return { ...named, origin: gitOrigin(url), revision: textOf(source.resolved_reference), hashes: [] };
  return {
    ...named,
    origin: source.type === 'url' ? urlOrigin(url) : registryOrigin(url),
    hashes: tablesOf(entry.files ?? filesByName[name]).map((file) => {
      const hash = textOf(file.hash) ?? '';
      return [`${textOf(file.file)} ${hash.split(':')[0]}`, hash];
    }),
  };
}

import { gitOrigin, registryOrigin } from '../../../code/packages/origin.js';
import { groupBy } from '../../../helpers/groups.js';
import { UnreadableError } from '../../../model/errors.js';
import type { Lock, LockedPackage } from '../documents.js';
import { resolveAmong } from '../reading/versions.js';

/** `name (version-platform)` or `name (ranges)!`, and a checksum in the section for those. */
const ENTRY = /^( +)([\w.-]+)(?: \(([^)]+)\))?!?(?: (\S+))?$/;

export function readLock(text: string): Lock {
  const gems = new Map<string, LockedPackage>();
  const declared = new Set<string>();
  const sections = new Set<string>();
  let section = '';
  let source: Pick<LockedPackage, 'origin' | 'revision'> = {};
  const lines = text.split('\n').map((raw) => raw.trimEnd());
  for (const [index, line] of lines.entries()) {
    if (/^[A-Z][A-Z ]*$/.test(line)) {
      section = line;
      sections.add(line);
      source = {};
      continue;
    }
    if (line === '' || !/^(?:GEM|GIT|DEPENDENCIES|CHECKSUMS|)$/.test(section)) continue;
    const [, option, value = ''] = /^ {2}(\w+):(?: (.*))?$/.exec(line) ?? [];
    if (option === 'remote') source.origin = section === 'GIT' ? gitOrigin(value) : registryOrigin(value);
    if (option === 'revision') source.revision = value;
    if (option) continue;

    const [, indent, name, release = '', checksum] = ENTRY.exec(line) ?? [];
    if (!name || !section) throw new UnreadableError(`is malformed or cut short at line ${index + 1}`);
    const [version = ''] = release.split('-');
    if (section === 'DEPENDENCIES') declared.add(name);
    else if (checksum) gems.get(`${name} ${version}`)?.hashes.push([release, checksum]);
    else if (indent?.length === 4 && version) gems.set(`${name} ${version}`, { name, version, ...source, hashes: [] });
  }
  const byName = groupBy(gems.values(), ({ name }) => name);
  return {
    packages: [...gems.values()],
    cutShort: !sections.has('DEPENDENCIES') || (!sections.has('BUNDLED WITH') && !text.endsWith('\n')),
    declares: (name) => declared.has(name),
    resolve({ name, spec, unchecked }) {
      // A gemspec's dependencies are locked without being listed. A gem for another platform is only listed.
      return declared.has(name) || unchecked ? (resolveAmong(byName.get(name), spec, 'ruby') ?? {}) : undefined;
    },
  };
}

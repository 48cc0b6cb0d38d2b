import { parse } from 'smol-toml';
import { asNodes, asText, asTexts, type Node, nodeAt, parseWith, requireText } from '../../../code/data/values.js';
import { gitOrigin, registryOrigin } from '../../../code/packages/origin.js';
import { groupBy } from '../../../helpers/groups.js';
import { UnreadableError } from '../../../model/errors.js';
import type { Lock, LockedPackage, Member } from '../documents.js';
import { refersPastEnd } from '../documents.js';
import { resolveAmong } from '../reading/versions.js';

export function readLock(text: string): Lock {
  const data = parseWith(parse, text, 'TOML');
  const entries = asNodes([data.root ?? [], data.package ?? []].flat());
  if (entries.length === 0) throw new UnreadableError('lists no packages');
  const nameOf = (entry: Node) => requireText(entry.name, 'name');
  // Each is "name", followed by the version where several are locked.
  const edgesOf = (entry: Node) => asTexts(entry.dependencies).map((edge) => edge.split(' '));
  const members = new Map(entries.filter((entry) => !entry.source).map((entry) => [nameOf(entry), edgesOf(entry)]));
  const packages = entries.filter((entry) => entry.source).map((entry) => readPackage(entry, nodeAt(data.metadata)));
  const byName = groupBy(packages, ({ name }) => name);
  const edgesTo = (name: string, member: Member) =>
    members.get(member.name ?? '')?.filter((edge) => edge[0] === name) ?? [];
  return {
    packages,
    memberNames: [...members.keys()],
    cutShort:
      members.size === 0 ||
      refersPastEnd(
        entries.map(nameOf),
        entries.flatMap(edgesOf).map(([name = '']) => name),
      ),
    declares: (name, member) => edgesTo(name, member).length > 0,
    resolve({ name, spec, role }, member) {
      const edges =
        role === 'shared' ? [...members.values()].flat().filter((edge) => edge[0] === name) : edgesTo(name, member);
      if (edges.length === 0) return undefined;
      const used = byName.get(name)?.filter(({ version }) => edges.some((edge) => (edge[1] ?? version) === version));
      const resolution = resolveAmong(used, spec, 'cargo') ?? {};
      // Members may ask for their own version of a crate that the workspace offers.
      return role === 'shared' && resolution.stale && (used?.length ?? 0) > 1 ? {} : resolution;
    },
  };
}

function readPackage(entry: Node, metadata: Node): LockedPackage {
  const [name, version] = [requireText(entry.name, 'name'), requireText(entry.version, 'version')];
  const source = requireText(entry.source, 'source');
  if (source.startsWith('git+'))
    return { name, version, origin: gitOrigin(source), revision: source.split('#')[1], hashes: [] };
  const checksum = asText(entry.checksum ?? metadata[`checksum ${name} ${version} (${source})`]);
  const origin = source.endsWith('github.com/rust-lang/crates.io-index') ? 'crates.io' : registryOrigin(source);
  return { name, version, origin, hashes: checksum ? [['sha256', checksum]] : [] };
}

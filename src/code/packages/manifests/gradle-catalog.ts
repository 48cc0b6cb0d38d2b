import { parse } from 'smol-toml';
import { asText, nodeAt, parseWith } from '../../data/values.js';
import type { Manifest } from '../manifest.js';

export function readManifest(text: string): Manifest {
  const data = parseWith(parse, text, 'TOML');
  const versions = nodeAt(data.versions);
  const entries = [data.libraries, data.plugins].flatMap((section) => Object.values(nodeAt(section)));
  const used = new Set(entries.map((entry) => nodeAt(entry, 'version').ref));
  const artifacts = entries.map((entry) => {
    // "group:name:1.0", or "plugin.id:1.0".
    const [, name, spec = '*'] = /^(.+?)(?::(\d[^:]*))?$/.exec(asText(entry) ?? '') ?? [];
    if (name) return { name, spec };
    const { module, id, group, name: artifact, version } = nodeAt(entry);
    const ref = asText(nodeAt(version).ref);
    return { name: asText(module ?? id) ?? `${group}:${artifact}`, spec: specOf(ref ? versions[ref] : version) };
  });
  const others = Object.entries(versions).filter(([name]) => !used.has(name));
  return { requirements: [...artifacts, ...others.map(([name, version]) => ({ name, spec: specOf(version) }))] };
}

function specOf(version: unknown): string {
  const { strictly, require: required, prefer } = nodeAt(version);
  return asText(prefer ?? strictly ?? required ?? version) ?? '*';
}

import { parse } from 'smol-toml';
import { asText, asTexts, nodeAt, parseWith } from '../../data/values.js';
import type { Manifest, Requirement } from '../manifest.js';
import { fromGit } from '../origin.js';
import { runtime } from '../platform.js';

export function readManifest(text: string): Manifest {
  const data = parseWith(parse, text, 'TOML');
  const [crate, workspace] = [nodeAt(data.package), nodeAt(data.workspace)];
  const own = [data, ...Object.values(nodeAt(data.target))]
    .flatMap((scope) => Object.entries(nodeAt(scope)))
    .flatMap(([key, section]) => (/^(?:dev[-_]|build[-_])?dependencies$/.test(key) ? readSection(section) : []));
  return {
    name: asText(crate.name),
    version: asText(crate.version),
    // crates.io refuses a crate without a description.
    published: crate.publish !== false && 'description' in crate,
    isPrivate: crate.publish === false,
    entries: [asText(nodeAt(data.lib).path) ?? 'src/lib.rs'],
    requirements: [
      ...own,
      ...runtime('rust', nodeAt(workspace.package)['rust-version'] ?? crate['rust-version']),
      ...readSection(workspace.dependencies).map((entry) => ({ ...entry, role: 'shared' as const })),
    ],
    members: [...asTexts(workspace.members), ...asTexts(workspace.exclude).map((folder) => `!${folder}/**`)],
    standalone: 'workspace' in data,
  };
}

function readSection(section: unknown): Requirement[] {
  return Object.entries(nodeAt(section)).map(([key, value]) => {
    const details = nodeAt(value);
    const named = { name: asText(details.package) ?? key, alias: key };
    const [git, path] = [asText(details.git), asText(details.path)];
    if (details.workspace === true) return { ...named, spec: 'workspace', role: 'inherited' };
    if (path !== undefined) return { ...named, spec: `path:${path}` };
    if (git === undefined) return { ...named, spec: asText(value) ?? asText(details.version) ?? '*' };
    return { ...named, ...fromGit(git, asText(details.rev ?? details.tag ?? details.branch)) };
  });
}

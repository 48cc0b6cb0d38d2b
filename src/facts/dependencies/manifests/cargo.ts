import { parse } from 'smol-toml';
import type { Manifest, Requirement } from '../documents.js';
import { parseWith, tableAt, textOf, textsOf } from '../reading/data.js';
import { gitOrigin } from '../reading/origin.js';

export function readManifest(text: string): Manifest {
  const data = parseWith(parse, text, 'TOML');
  const workspace = tableAt(data.workspace);
  const own = [data, ...Object.values(tableAt(data.target))]
    .flatMap((scope) => Object.entries(tableAt(scope)))
    .flatMap(([key, section]) => (/^(?:dev[-_]|build[-_])?dependencies$/.test(key) ? readSection(section) : []));
  return {
    name: textOf(tableAt(data.package).name),
    requirements: [
      ...own,
      ...readSection(workspace.dependencies).map((entry) => ({ ...entry, role: 'shared' as const })),
    ],
    members: [...textsOf(workspace.members), ...textsOf(workspace.exclude).map((folder) => `!${folder}/**`)],
    standalone: 'workspace' in data,
  };
}

function readSection(section: unknown): Requirement[] {
  return Object.entries(tableAt(section)).map(([key, value]) => {
    const details = tableAt(value);
    const named = { name: textOf(details.package) ?? key, alias: key };
    const [git, path] = [textOf(details.git), textOf(details.path)];
    if (details.workspace === true) return { ...named, spec: 'workspace', role: 'inherited' };
    if (path !== undefined) return { ...named, spec: `path:${path}` };
    if (git === undefined) return { ...named, spec: textOf(value) ?? textOf(details.version) ?? '*' };
    const ref = textOf(details.rev ?? details.tag ?? details.branch);
    return { ...named, spec: ref ? `${git}#${ref}` : git, origin: gitOrigin(git) };
  });
}

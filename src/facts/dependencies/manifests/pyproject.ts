import { parse } from 'smol-toml';
import type { Manifest, Requirement } from '../documents.js';
import { isTable, parseWith, type Table, tableAt, textOf, textsOf } from '../reading/data.js';
import { gitOrigin, urlOrigin } from '../reading/origin.js';
import { parseRequirement, pythonName } from '../reading/python.js';

export function readManifest(text: string): Manifest {
  const data = parseWith(parse, text, 'TOML');
  const [project, poetry, uv] = [tableAt(data.project), tableAt(data, 'tool', 'poetry'), tableAt(data, 'tool', 'uv')];
  const name = pythonName(textOf(project.name ?? poetry.name) ?? '');
  const standard = readLists([
    project.dependencies,
    ...Object.values(tableAt(project['optional-dependencies'])),
    ...Object.values(tableAt(data['dependency-groups'])),
    uv['dev-dependencies'],
  ]);
  const sources = new Map(Object.entries(tableAt(uv.sources)).map(([key, value]) => [pythonName(key), tableAt(value)]));
  const declared = new Set(standard.map((requirement) => requirement.name));
  const workspace = tableAt(uv.workspace);
  return {
    name,
    requirements: [
      ...standard.map((requirement) => ({ ...requirement, ...readSource(sources.get(requirement.name) ?? {}) })),
      ...readPoetry(poetry).filter((requirement) => !declared.has(requirement.name)),
    ].filter((requirement) => requirement.name !== name && requirement.name !== 'python'),
    members: [...textsOf(workspace.members), ...textsOf(workspace.exclude).map((glob) => `!${glob}`)],
    partial: textsOf(project.dynamic).some((field) => field.endsWith('dependencies')),
    overridden: readLists([uv['override-dependencies']]).map((requirement) => requirement.name),
  };
}

function readLists(lists: unknown[]): Requirement[] {
  return lists.flatMap(textsOf).flatMap((line) => parseRequirement(line) ?? []);
}

function readPoetry(poetry: Table): Requirement[] {
  const groups = Object.values(tableAt(poetry.group)).map((group) => tableAt(group).dependencies);
  return [poetry.dependencies, poetry['dev-dependencies'], ...groups]
    .flatMap((section) => Object.entries(tableAt(section)))
    .flatMap(([name, value]) =>
      [value].flat().map((choice) => ({
        name: pythonName(name),
        spec: textOf(choice) ?? textOf(tableAt(choice).version) ?? '*',
        unchecked: isTable(choice) && ('python' in choice || 'markers' in choice),
        ...readSource(tableAt(choice)),
      })),
    );
}

function readSource(source: Table): Partial<Requirement> {
  const [git, url, path] = [textOf(source.git), textOf(source.url), textOf(source.path)];
  const ref = textOf(source.rev ?? source.tag ?? source.branch);
  if (git) return { spec: ref ? `${git}#${ref}` : git, origin: gitOrigin(git) };
  if (url) return { spec: url, origin: urlOrigin(url) };
  return path ? { spec: `path:${path}` } : {};
}

import { parse } from 'smol-toml';
import { asNodes, asText, asTexts, isNode, type Node, nodeAt, parseWith } from '../../data/values.js';
import type { Manifest, Requirement, Term } from '../manifest.js';
import { fromGit, urlOrigin } from '../origin.js';
import { runtime } from '../platform.js';
import {
  parseRequirement,
  pythonEntries,
  pythonName,
  pythonTerm,
  requirementTerm,
  settingTerm,
  splitRequirement,
} from '../python.js';

const DEEPEST_INCLUDE = 4;
/** An application has a name and a build system too, but nothing for an index to show. */
const ADVERTISING = ['classifiers', 'urls', 'homepage', 'repository', 'keywords'];

export function readManifest(text: string): Manifest {
  const data = parseWith(parse, text, 'TOML');
  const [project, poetry, uv] = [nodeAt(data.project), nodeAt(data, 'tool', 'poetry'), nodeAt(data, 'tool', 'uv')];
  const name = pythonName(asText(project.name ?? poetry.name) ?? '');
  const standard = readLists([
    project.dependencies,
    ...Object.values(nodeAt(project['optional-dependencies'])),
    ...Object.values(nodeAt(data['dependency-groups'])),
    uv['dev-dependencies'],
  ]);
  const sources = new Map(Object.entries(nodeAt(uv.sources)).map(([key, value]) => [pythonName(key), nodeAt(value)]));
  const declared = new Set(standard.map((requirement) => requirement.name));
  const workspace = nodeAt(uv.workspace);
  const isUnlisted = asTexts(project.classifiers ?? poetry.classifiers).some((each) => each.startsWith('Private ::'));
  const isPrivate = uv.package === false || poetry['package-mode'] === false || isUnlisted;
  return {
    name,
    version: asText(project.version ?? poetry.version),
    published: !isPrivate && ADVERTISING.some((key) => key in poetry || key in project),
    isPrivate,
    entries: pythonEntries(name),
    requirements: [
      ...standard.map((requirement) => ({ ...requirement, ...readSource(sources.get(requirement.name) ?? {}) })),
      ...readPoetry(poetry).filter((requirement) => !declared.has(requirement.name)),
    ]
      .filter((requirement) => requirement.name !== name && requirement.name !== 'python')
      .concat(runtime('python', project['requires-python'] ?? nodeAt(poetry.dependencies).python)),
    terms: 'name' in project ? readTerms(data, sources) : undefined,
    members: [...asTexts(workspace.members), ...asTexts(workspace.exclude).map((glob) => `!${glob}`)],
    partial: asTexts(project.dynamic).some((field) => field.endsWith('dependencies')),
    overridden: readLists([uv['override-dependencies']]).map((requirement) => requirement.name),
  };
}

/** What uv copies into its lockfile. */
function readTerms(data: Node, sources: Map<string, Node>): Term[] {
  const [project, uv] = [nodeAt(data.project), nodeAt(data, 'tool', 'uv')];
  const termsOf = (list: unknown, place?: string) =>
    asTexts(list)
      .map(splitRequirement)
      .map((parts) => {
        const { index, ...source } = sources.get(pythonName(parts.name)) ?? {};
        const isElsewhere = Object.keys(source).length > 0;
        return requirementTerm(isElsewhere ? { ...parts, source: Object.values(source).sort().join() } : parts, place);
      });
  const extras = Object.entries(nodeAt(project['optional-dependencies']));
  const groups = nodeAt(data['dependency-groups']);
  const listsOf = (group: string, seen: string[]): unknown[] => [
    groups[group],
    ...asNodes(groups[group])
      .map((entry) => String(entry['include-group']))
      .flatMap((other) =>
        seen.includes(other) || seen.length > DEEPEST_INCLUDE ? [] : listsOf(other, [...seen, other]),
      ),
  ];
  return [
    ...settingTerm('name', pythonName(asText(project.name) ?? '')),
    ...settingTerm('version', asText(project.version)),
    ...pythonTerm(asText(project['requires-python'])),
    ...settingTerm(
      'extras',
      extras
        .map(([extra]) => pythonName(extra))
        .sort()
        .join(', ') || 'none',
    ),
    ...termsOf(project.dependencies),
    ...extras.flatMap(([extra, list]) => termsOf(list, `extra ${pythonName(extra)}`)),
    ...Object.keys(groups).flatMap((group) => termsOf(listsOf(group, [group]).flat(), `group ${pythonName(group)}`)),
    ...termsOf(uv['dev-dependencies'], 'group dev'),
    ...termsOf(uv['constraint-dependencies'], 'constraints'),
    ...termsOf(uv['override-dependencies'], 'overrides'),
  ];
}

function readLists(lists: unknown[]): Requirement[] {
  return lists.flatMap(asTexts).flatMap((line) => parseRequirement(line) ?? []);
}

function readPoetry(poetry: Node): Requirement[] {
  const groups = Object.values(nodeAt(poetry.group)).map((group) => nodeAt(group).dependencies);
  return [poetry.dependencies, poetry['dev-dependencies'], ...groups]
    .flatMap((section) => Object.entries(nodeAt(section)))
    .flatMap(([name, value]) =>
      [value].flat().map((choice) => ({
        name: pythonName(name),
        spec: asText(choice) ?? asText(nodeAt(choice).version) ?? '*',
        unchecked: isNode(choice) && ('python' in choice || 'markers' in choice),
        ...readSource(nodeAt(choice)),
      })),
    );
}

function readSource(source: Node): Partial<Requirement> {
  const [git, url, path] = [asText(source.git), asText(source.url), asText(source.path)];
  const ref = asText(source.rev ?? source.tag ?? source.branch);
  if (git) return fromGit(git, ref);
  if (url) return { spec: url, origin: urlOrigin(url) };
  return path ? { spec: `path:${path}` } : {};
}

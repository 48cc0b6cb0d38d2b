import { outlineOf } from '../../syntax/outline.js';
import type { Graph } from './graph.js';

const DEEPEST = 8;

/** Whether a top-level type has the member, itself or through what it extends; also where that cannot be told. */
export async function mayHaveMember(
  path: string,
  name: string,
  member: string,
  graph: Graph,
  depth = 0,
): Promise<boolean> {
  const { codebase } = graph;
  const file = depth < DEEPEST ? await codebase.parse(path) : undefined;
  if (!file) return true;
  const { definitions } = codebase.remember(`outline ${path}`, () => outlineOf(file));
  const [definition, twin] = definitions.filter((each) => each.name === name);
  if (!definition) {
    const source = file.syntax.modules?.imports(file.root).find(({ local }) => local === name);
    const module = source?.name && (await graph.resolve(source.specifier, path));
    const trace = source?.name && module ? await graph.trace(module, source.name) : undefined;
    const home = trace?.end === 'defined' ? trace.hops.at(-1) : undefined;
    const origin = home && (await graph.surfaceOf(home.path))?.names.get(home.name);
    return !home || !origin || !('local' in origin) || mayHaveMember(home.path, origin.local, member, graph, depth + 1);
  }
  const members = twin ? undefined : file.syntax.members?.(definition.value);
  if (!members || members.fields.some((each) => each.name === member)) return true;
  const bases = members.inherits.replace(/^extends\b|<[\w\s,.]*>|(?<=\w)\[[\w\s,.]*\]/g, '').split(/[,&]/);
  for (const base of bases.map((each) => each.trim()).filter(Boolean)) {
    if (await mayHaveMember(path, base, member, graph, depth + 1)) return true;
  }
  return false;
}

import type { Codebase } from '../../codebase.js';
import { languageOf } from '../../languages/index.js';
import { outlineOf } from '../../syntax/outline.js';
import { namesOf } from '../names.js';
import { graphOf } from './graph.js';

const DEEPEST = 8;

/** Whether a top-level type has the member, itself or through what it extends; also where that cannot be told. */
export async function mayHaveMember(
  path: string,
  name: string,
  member: string,
  codebase: Codebase,
  depth = 0,
): Promise<boolean> {
  const file = depth < DEEPEST ? await codebase.parse(path) : undefined;
  if (!file) return true;
  const { definitions } = outlineOf(file);
  const [definition, twin] = definitions.filter((each) => each.name === name);
  if (!definition) {
    const source = namesOf(file)
      .imports()
      .find(({ local }) => local === name);
    const home = source && (await graphOf(languageOf(path), codebase).homeOf(source, path));
    return !home || mayHaveMember(home.path, home.name, member, codebase, depth + 1);
  }
  const members = twin ? undefined : file.syntax.members?.(definition.value);
  if (!members || members.fields.some((each) => each.name === member)) return true;
  const bases = members.inherits.replace(/^extends\b|<[\w\s,.]*>|(?<=\w)\[[\w\s,.]*\]/g, '').split(/[,&]/);
  for (const base of bases.map((each) => each.trim()).filter(Boolean)) {
    if (await mayHaveMember(path, base, member, codebase, depth + 1)) return true;
  }
  return false;
}

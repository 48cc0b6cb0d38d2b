import picomatch from 'picomatch';
import type { Codebase } from '../../codebase.js';
import { languageOf } from '../../languages/index.js';
import { outlineOf } from '../../syntax/outline.js';
import type { Members } from '../../syntax/syntax.js';
import { lastPart } from '../../words.js';
import type { Dialect } from '../dialect.js';
import { dialectOf, namesOf } from '../names.js';
import type { Target } from '../use.js';
import { graphOf } from './graph.js';

const DEEPEST = 8;

/** A class or interface of the repository. */
interface Type extends Target, Members {}

/** Whether a top-level type has the member, itself or through what it extends; also where that cannot be told. */
export async function mayHaveMember(
  path: string,
  name: string,
  member: string,
  codebase: Codebase,
  depth = 0,
): Promise<boolean> {
  const type = depth < DEEPEST ? await findType(path, name, codebase) : undefined;
  if (type === 'foreign') return libraryMayGive(name, member, dialectOf(path), codebase);
  if (!type || type.fields.some((each) => each.name === member)) return true;
  for (const base of namesInList(type.inherits)) {
    if (await mayHaveMember(type.path, base, member, codebase, depth + 1)) return true;
  }
  return false;
}

/** The types of the repository that a JavaScript or Python type extends or implements, at any distance. */
export async function ancestorsOf(path: string, name: string, codebase: Codebase): Promise<Type[]> {
  const own = await findType(path, name, codebase);
  const types = new Map(typeof own === 'object' ? [[`${own.name} ${own.path}`, own]] : []);
  for (const type of types.values()) {
    for (const written of namesInList(`${type.inherits},${type.implements ?? ''}`)) {
      const base = await findType(type.path, written, codebase);
      if (typeof base === 'object') types.set(`${base.name} ${base.path}`, base);
    }
  }
  return [...types.values()].slice(1);
}

/** What a name means in a file. Undefined where its members cannot be told. */
async function findType(
  path: string,
  name: string,
  codebase: Codebase,
  hops = 0,
): Promise<Type | 'foreign' | undefined> {
  const file = await codebase.parse(path);
  if (!file?.syntax.modules) return undefined;
  const { definitions, importedAs } = outlineOf(file);
  const [definition, twin] = definitions.filter((each) => each.name === name);
  if (definition) {
    const members = twin ? undefined : file.syntax.members?.(definition.value);
    return members && { ...members, path, name, importedAs: importedAs(name) };
  }
  const graph = graphOf(languageOf(path), codebase);
  const source = namesOf(file)
    .imports()
    .find(({ local }) => local === name.split('.')[0]);
  if (!source || !(await graph.resolve(source.specifier, path))) return hops === 0 ? 'foreign' : undefined;
  const home = hops === 0 && !name.includes('.') ? await graph.homeOf(source, path) : undefined;
  return home && findType(home.path, home.name, codebase, 1);
}

/** `A` and `B` for `extends A<T>, B`. */
function namesInList(list: string): string[] {
  const bare = list.replace(/\b(?:extends|implements)\b|<[\w\s,.]*>|(?<=\w)\[[\w\s,.]*\]/g, '');
  return bare
    .split(/[,&]/)
    .map((each) => each.trim())
    .filter(Boolean);
}

async function libraryMayGive(base: string, member: string, dialect: Dialect, codebase: Codebase): Promise<boolean> {
  const [, given] =
    Object.entries(dialect.libraryBases ?? {}).find(([name]) => name === base || name === lastPart(base)) ?? [];
  if (!given || member.startsWith('_') || picomatch.isMatch(member, given.split(/\s+/))) return true;
  // A relation of another model can add an attribute to this one.
  const relations = ['related_name=', 'backref=', 'backref('].flatMap((key) => [
    `${key}"${member}"`,
    `${key}'${member}'`,
  ]);
  return /Model$|Base$/.test(base) && (await codebase.search(relations, ['py'], { wholeWords: false })).length > 0;
}

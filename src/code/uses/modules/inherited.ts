import picomatch from 'picomatch';
import type { Codebase } from '../../codebase.js';
import { languageOf } from '../../languages/index.js';
import { outlineOf } from '../../syntax/outline.js';
import { lastPart } from '../../words.js';
import { type Names, namesIn } from '../names.js';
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
  const names = depth < DEEPEST ? await namesIn(path, codebase) : undefined;
  if (!names) return true;
  const { file } = names;
  const [definition, twin] = outlineOf(file).definitions.filter((each) => each.name === name);
  if (!definition) {
    const graph = graphOf(languageOf(path), codebase);
    const source = names.imports().find(({ local }) => local === name.split('.')[0]);
    if (!source || !(await graph.resolve(source.specifier, path))) return libraryMayGive(name, member, names, codebase);
    const home = !name.includes('.') && (await graph.homeOf(source, path));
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

async function libraryMayGive(base: string, member: string, { dialect }: Names, codebase: Codebase): Promise<boolean> {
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

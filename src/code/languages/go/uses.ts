import { posix } from 'node:path';
import type { Node } from 'web-tree-sitter';
import type { Codebase } from '../../codebase.js';
import { findByName } from '../../uses/by-name.js';
import { type Names, namesIn } from '../../uses/names.js';
import type { Search } from '../../uses/search.js';
import type { Target, Use } from '../../uses/use.js';
import { wordTest } from '../../words.js';
import { findDeclarations, packageOf, readImports } from './packages.js';
import { goLinks } from './resolve.js';
import { suppliersOf } from './types.js';

/** A name stands bare in its own package, and qualified in those that import it. A member needs neither. */
export async function* findGoUses<Of extends Target>(targets: Of[], search: Search<Of>): AsyncGenerator<Use<Of>[]> {
  const { codebase } = search;
  const followed: Of[] = [];
  const twins: Of[] = [];
  for (const target of targets) {
    // With build-tag twins there is no telling which one a use means.
    const declarations = await findDeclarations(posix.dirname(target.path), target.name, codebase);
    (target.members?.length || (declarations && declarations.length < 2) ? followed : twins).push(target);
  }
  const words = followed.flatMap(({ name, members }) => (members?.length ? members : name));
  for (const path of await codebase.search(words, ['go'])) {
    const [text = '', files] = await Promise.all([codebase.read(path), codebase.files()]);
    const imported = goLinks.find(text).map(({ specifier }) => goLinks.resolve(specifier, { path, codebase, files }));
    const visible = new Set([posix.dirname(path), ...(await Promise.all(imported))]);
    const holds = wordTest(text, words.length);
    const isNamed = (target: Of) =>
      visible.has(posix.dirname(target.path)) && holds(target.name) && (target.members?.some(holds) ?? true);
    const accessed = ({ members = [] }: Of) =>
      members.filter((member) => holds(member) && new RegExp(`\\.\\s*${member}\\b`).test(text));
    const wanted = search.pursue(followed.filter((target) => isNamed(target) || accessed(target).length > 0));
    const names = wanted.length > 0 && (await namesIn(path, codebase));
    if (!names) continue;
    const uses: Use<Of>[][] = [];
    for (const target of wanted) {
      if (isNamed(target)) uses.push(await findMentions(target, names, codebase));
      for (const member of accessed(target)) uses.push(await findAccesses(target, member, names, search));
    }
    search.spend(names.file, uses.flat().length);
    yield uses.flat();
  }
  if (search.guesses) yield* findByName(twins, search);
}

async function findMentions<Of extends Target>(target: Of, names: Names, codebase: Codebase): Promise<Use<Of>[]> {
  const { name } = target;
  const { file } = names;
  const [folder, own] = [posix.dirname(target.path), posix.dirname(file.path)];
  const imports = await readImports(names, codebase);
  const declarations = await findDeclarations(folder, name, codebase);
  if (!declarations || declarations.length > 1) return [];
  const dangling = declarations.length === 0;
  const nodes = [];
  for (const { node, object } of names.accesses(name))
    if ((await packageOf(object, names, codebase)) === folder) nodes.push(node);
  const hasOtherMeaning = imports.has('.') || imports.has(name) || names.dialect.builtins.has(name);
  const isOwn = folder === own && !(dangling && hasOtherMeaning);
  const isDotted = imports.get('.') === folder && (await findDeclarations(own, name, codebase))?.length === 0;
  const bare =
    isOwn || isDotted ? names.references(name).filter((node) => names.bindingOf(node)?.topLevel ?? true) : [];
  return [...nodes, ...bare].map((node) => ({ target, file, node, role: 'use', dangling }));
}

async function findAccesses<Of extends Target>(target: Of, member: string, names: Names, search: Search<Of>) {
  const { codebase } = search;
  const uses: Use<Of>[] = [];
  for (const { node, object, member: name } of names.accesses(member)) {
    const suppliers = await suppliersOf(object, member, names, codebase);
    const isOwn = suppliers.some((type) => type.name === target.name && type.folder === posix.dirname(target.path));
    // What is never called is a field of some other type.
    const isGuess = !isOwn && search.guesses && names.dialect.callOf(node);
    if (isOwn || (isGuess && (await mayHold(suppliers.at(-1), object, member, names, codebase))))
      uses.push({ target, file: names.file, node: name, role: isOwn ? 'member' : 'guess' });
  }
  return uses;
}

/** An interface may hold the target's type, and a struct may embed it. A package or another type has its own member. */
async function mayHold(
  type: { folder: string; name: string } | undefined,
  object: Node,
  member: string,
  names: Names,
  codebase: Codebase,
): Promise<boolean> {
  if (!type) return !(await readImports(names, codebase)).has(object.text) || !!names.bindingOf(object);
  const [declared] = (await findDeclarations(type.folder, type.name, codebase)) ?? [];
  if (!declared || declared.definition.kind === 'interface') return true;
  const own = await findDeclarations(type.folder, `${type.name}.${member}`, codebase);
  return !own?.length && declared.names.file.syntax.members?.(declared.definition.value)?.inherits !== '';
}

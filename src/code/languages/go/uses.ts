import { posix } from 'node:path';
import { groupBy } from '../../../model/groups.js';
import type { Codebase } from '../../codebase.js';
import type { Reference, Target } from '../../uses/use.js';
import { hasWord } from '../../words.js';
import { findDeclarations, namesIn, packageOf, readImports } from './packages.js';
import { goLinks } from './resolve.js';

/** Everything that means one of the targets: bare in their own package, qualified in those that import it. */
export async function findGoReferences<Of extends Target>(targets: Of[], codebase: Codebase): Promise<Reference<Of>[]> {
  const byFolder = groupBy(targets, ({ path }) => posix.dirname(path));
  const paths = await codebase.search(
    targets.map(({ name }) => name),
    ['go'],
  );
  const files = await codebase.files();
  const found = paths.map(async (path) => {
    const text = (await codebase.read(path)) ?? '';
    const imported = await Promise.all(
      goLinks.find(text).map(({ specifier }) => goLinks.resolve(specifier, { path, codebase, files })),
    );
    const visible = [...new Set([posix.dirname(path), ...imported])].flatMap(
      (folder) => byFolder.get(folder ?? '') ?? [],
    );
    return findInFile(
      path,
      visible.filter(({ name }) => hasWord(text, name)),
      codebase,
    );
  });
  return (await Promise.all(found)).flat();
}

async function findInFile<Of extends Target>(
  path: string,
  targets: Of[],
  codebase: Codebase,
): Promise<Reference<Of>[]> {
  const names = targets.length > 0 && (await namesIn(path, codebase));
  if (!names) return [];
  const imports = await readImports(names, codebase);
  const references: Reference<Of>[] = [];
  for (const target of targets) {
    const { name } = target;
    const folder = posix.dirname(target.path);
    const declarations = await findDeclarations(folder, name, codebase);
    // With build-tag twins there is no telling which one a use means.
    if (!declarations || declarations.length > 1) continue;
    const dangling = declarations.length === 0;
    const nodes = [];
    for (const { node, object } of names.accesses(name)) {
      if ((await packageOf(object, names, codebase)) === folder) nodes.push(node);
    }
    const hasOtherMeaning = imports.has('.') || imports.has(name) || names.dialect.builtins.has(name);
    const isOwn = folder === posix.dirname(path) && !(dangling && hasOtherMeaning);
    const isDotted =
      imports.get('.') === folder && (await findDeclarations(posix.dirname(path), name, codebase))?.length === 0;
    const bare =
      isOwn || isDotted ? names.references(name).filter((node) => names.bindingOf(node)?.topLevel ?? true) : [];
    for (const node of [...nodes, ...bare]) references.push({ target, names, node, role: 'use', dangling });
  }
  return references;
}

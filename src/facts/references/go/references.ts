import { posix } from 'node:path';
import type { Project } from '../../../code/codebase.js';
import { hasWord } from '../../../code/words.js';
import { groupBy } from '../../../model/groups.js';
import type { Reference, Target } from '../reference.js';
import { goLinks } from '../resolve/go.js';
import { findDeclarations, namesIn, packageOf, readImports } from './packages.js';

/** Everything that means one of the targets: bare in their own package, qualified in those that import it. */
export async function findGoReferences<Of extends Target>(targets: Of[], project: Project): Promise<Reference<Of>[]> {
  const byFolder = groupBy(targets, ({ path }) => posix.dirname(path));
  const paths = await project.search(
    targets.map(({ name }) => name),
    ['go'],
  );
  const files = await project.files();
  const found = paths.map(async (path) => {
    const text = (await project.read(path)) ?? '';
    const imported = await Promise.all(
      goLinks.find(text).map(({ specifier }) => goLinks.resolve(specifier, { path, project, files })),
    );
    const visible = [...new Set([posix.dirname(path), ...imported])].flatMap(
      (folder) => byFolder.get(folder ?? '') ?? [],
    );
    return findInFile(
      path,
      visible.filter(({ name }) => hasWord(text, name)),
      project,
    );
  });
  return (await Promise.all(found)).flat();
}

async function findInFile<Of extends Target>(path: string, targets: Of[], project: Project): Promise<Reference<Of>[]> {
  const names = targets.length > 0 && (await namesIn(path, project));
  if (!names) return [];
  const imports = await readImports(names, project);
  const references: Reference<Of>[] = [];
  for (const target of targets) {
    const { name } = target;
    const folder = posix.dirname(target.path);
    const declarations = await findDeclarations(folder, name, project);
    // With build-tag twins there is no telling which one a use means.
    if (!declarations || declarations.length > 1) continue;
    const dangling = declarations.length === 0;
    const nodes = [];
    for (const { node, object } of names.accesses(name)) {
      if ((await packageOf(object, names, project)) === folder) nodes.push(node);
    }
    const hasOtherMeaning = imports.has('.') || imports.has(name) || names.dialect.builtins.has(name);
    const isOwn = folder === posix.dirname(path) && !(dangling && hasOtherMeaning);
    const isDotted =
      imports.get('.') === folder && (await findDeclarations(posix.dirname(path), name, project))?.length === 0;
    const bare =
      isOwn || isDotted ? names.references(name).filter((node) => names.bindingOf(node)?.topLevel ?? true) : [];
    for (const node of [...nodes, ...bare]) references.push({ target, names, node, role: 'use', dangling });
  }
  return references;
}

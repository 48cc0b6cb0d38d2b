import { toolBehind } from '../../../code/packages/commands.js';
import { isPythonManifest } from '../../../code/packages/formats.js';
import { importedPackages } from '../../../code/packages/imported.js';
import { isFixture } from '../../../code/paths/roles.js';
import { addedLines, removedLines } from '../../../helpers/hunks.js';
import { nameOf } from '../../../helpers/paths.js';
import type { ClassifiedFile } from '../../../model/evidence.js';
import type { SearchingKind } from '../kind.js';

/** A package is defined by a manifest's dependencies, and used by an import or a script. */
export const packages: SearchingKind = {
  concerns: (file) => mayLoseDependency(file) || mayRunTool(file) || newImports(file).size > 0,
  stale: async (context) =>
    (await import('../packages/removed.js')).findRemoved(context.concerned.filter(mayLoseDependency), context),
  async missing(context) {
    const { findNewImports, findNewCommands } = await import('../packages/added.js');
    const imports = context.concerned.map((file) => ({ file, names: newImports(file) }));
    return [
      ...(await findNewImports(imports, context)),
      ...(await findNewCommands(context.concerned.filter(mayRunTool), context)),
    ];
  },
};

/** The packages that added lines import, and no other line of the hunks does. */
function newImports({ path, kind, hunks = [] }: ClassifiedFile): Set<string> {
  if (kind === 'generated' || isFixture(path)) return new Set();
  const lines = hunks.flat().filter(({ text }) => /import|from|require/.test(text));
  const namesIn = (added: boolean) =>
    lines
      .filter((line) => (line.kind === '+') === added)
      .flatMap(({ text }) => importedPackages(path, text).map(({ name }) => name));
  const names = new Set(namesIn(true));
  if (names.size > 0) for (const name of namesIn(false)) names.delete(name);
  return names;
}

/** A bump takes no name away. */
function mayLoseDependency(file: ClassifiedFile): boolean {
  if (file.kind !== 'manifest' || file.status === 'deleted') return false;
  if (nameOf(file.path) !== 'package.json' && !isPythonManifest(file.path)) return false;
  const namesIn = (lines: { text: string }[]) =>
    lines.flatMap(({ text }) => text.replace(/#.*/, '').match(/(?<=^|["'])[@a-z][\w./-]*/gi) ?? []);
  const kept = new Set(namesIn(addedLines(file)));
  return namesIn(removedLines(file)).some((name) => !kept.has(name));
}

function mayRunTool(file: ClassifiedFile): boolean {
  if (file.kind !== 'manifest' || nameOf(file.path) !== 'package.json') return false;
  return addedLines(file).some(({ text }) =>
    text
      .slice(text.indexOf(':'))
      .match(/[\w-]+/g)
      ?.some(toolBehind),
  );
}

import { posix } from 'node:path';
import type { Codebase } from '../../../code/codebase.js';
import { LANGUAGES, languageOf } from '../../../code/languages/index.js';
import { commandsIn, givesCommand, toolBehind } from '../../../code/packages/commands.js';
import { importedPackages } from '../../../code/packages/imported.js';
import { mayProvide } from '../../../code/packages/python-modules.js';
import { packageOf, packagesAbove, readPackage, readPackages } from '../../../code/packages.js';
import { addedLines } from '../../../helpers/hunks.js';
import type { ClassifiedFile } from '../../../model/evidence.js';
import type { MissingReference } from '../../../model/references.js';
import type { RepositoryContext } from '../../collector.js';
import { isScaffold } from '../absent.js';
import { declaredBy, findLackingManifest, isImporter, isNeeded } from './declared.js';

const MOST_FILES = 1000;

/** The imports that this change adds, of packages that nothing declares and nothing imported before. */
export async function findNewImports(
  imports: { file: ClassifiedFile; names: Set<string> }[],
  context: RepositoryContext,
): Promise<MissingReference[]> {
  const { before, after } = context.code;
  const importers = imports.filter(({ names }) => names.size > 0);
  if (importers.length > MOST_FILES) context.skip('the imports of only 1,000 files were held against their manifests');
  const found = importers.slice(0, MOST_FILES).map(async ({ file: { path }, names }) => {
    const source = await after.open(path);
    if (!source) return [];
    const missing: MissingReference[] = [];
    for (const use of importedPackages(path, source.text).filter(({ name }) => names.has(name))) {
      const { name } = use;
      const from = await findLackingManifest(use, path, after);
      if (!from || (await wasUndeclared(name, path, before)) || !(await isNeeded(use, source, after))) continue;
      const uses = [{ path, line: source.lineAt(use.offset) }];
      if (languageOf(path) !== 'python') {
        missing.push({ subject: 'package', name, from, uses });
        continue;
      }
      const work = await context.repository.uncommitted();
      const uncommitted = work?.paths.find((each) =>
        [`/${name}.py`, `/${name}/__init__.py`].some((end) => `/${each}`.endsWith(end)),
      );
      if (uncommitted) missing.push({ subject: 'file', name, uncommitted, uses });
      else if (!(await addsUnknownDistribution(from, context))) missing.push({ subject: 'package', name, from, uses });
    }
    return missing;
  });
  return (await Promise.all(found)).flat();
}

/** Well-known tools that a script starts to run, and that no manifest above it declares. */
export async function findNewCommands(
  files: ClassifiedFile[],
  { code }: RepositoryContext,
): Promise<MissingReference[]> {
  const commandsOf = async (path: string, codebase: Codebase) =>
    Object.values((await readPackage(path, codebase)).scripts ?? {}).flatMap(commandsIn);
  const found = files.map(async (file) => {
    const { path, oldPath = path } = file;
    const above = await packagesAbove(path, code.after, 'npm');
    if (isScaffold(path) || above.some(({ unreadable }) => unreadable)) return [];
    const members = (await readPackages('package.json', code.after)).flatMap(({ name }) => name ?? []);
    const [declared, old] = [[...above.flatMap(declaredBy), ...members], await commandsOf(oldPath, code.before)];
    return (await commandsOf(path, code.after)).flatMap((command): MissingReference[] => {
      const name = toolBehind(command);
      if (!name || old.includes(command) || declared.some((each) => givesCommand(each, command))) return [];
      const line = addedLines(file).find(({ text }) => text.slice(text.indexOf(':')).includes(command))?.number;
      return line ? [{ subject: 'package', name, from: path, uses: [{ path, line }] }] : [];
    });
  });
  return (await Promise.all(found)).flat();
}

/** Code that imported it undeclared before shows that it comes from somewhere, and that this change is not to blame. */
async function wasUndeclared(name: string, path: string, before: Codebase): Promise<boolean> {
  const isPython = languageOf(path) === 'python';
  const hits = await before.remember(`importers ${isPython} ${name}`, () =>
    before.search([name], LANGUAGES[isPython ? 'python' : 'javascript'].extensions, { wholeWords: false }),
  );
  const folderOf = async (each: string) => (isPython ? '.' : (await packageOf(each, before, 'npm'))?.folder);
  const [home, files] = [await folderOf(path), await before.files()];
  for (const hit of hits) {
    if ((await folderOf(hit)) !== home && files.has(posix.join(home ?? '.', 'package.json'))) continue;
    const source = await before.open(hit);
    if (!source || !isImporter(source, name)) continue;
    const use = importedPackages(hit, source.text).find((each) => each.name === name);
    if (use && (await findLackingManifest(use, hit, before))) return true;
  }
  return false;
}

/** A distribution that comes with the change, and that no new import accounts for, may have a module of any name. */
async function addsUnknownDistribution(manifest: string, { code, files }: RepositoryContext): Promise<boolean> {
  const old = declaredBy(await readPackage(manifest, code.before));
  const added = declaredBy(await readPackage(manifest, code.after)).filter((name) => !old.includes(name));
  const modules = files.flatMap((file) => addedLines(file).flatMap(({ text }) => importedPackages(file.path, text)));
  return added.some((distribution) => !modules.some(({ name }) => mayProvide(distribution, name)));
}

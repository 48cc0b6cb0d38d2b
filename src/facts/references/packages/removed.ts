import type { Codebase } from '../../../code/codebase.js';
import { foldersAbove } from '../../../code/file-set.js';
import { LANGUAGES } from '../../../code/languages/index.js';
import { commandsIn, givesCommand } from '../../../code/packages/commands.js';
import { importedPackages } from '../../../code/packages/imported.js';
import { modulesOf } from '../../../code/packages/python-modules.js';
import { packagesAbove, readPackage, readPackages } from '../../../code/packages.js';
import type { ClassifiedFile } from '../../../model/evidence.js';
import type { Location } from '../../../model/finding.js';
import type { StaleReference } from '../../../model/references.js';
import type { RepositoryContext } from '../../collector.js';
import { declaredBy, findLackingManifest, homeOf, isNeeded } from './declared.js';

/** Commands that are on the machine, whether or not a manifest pins them. */
const INSTALLED = ['node', 'npm', 'pnpm', 'yarn', 'bun', 'deno', 'mkdir', 'rm', 'cp', 'open', 'test', 'install'];

/** The dependencies that left these manifests while an import or a script still needs them. */
export async function findRemoved(manifests: ClassifiedFile[], { code }: RepositoryContext): Promise<StaleReference[]> {
  const found = manifests.map(async ({ path, oldPath = path }) => {
    const [before, after] = await Promise.all([readPackage(oldPath, code.before), readPackage(path, code.after)]);
    const kept = new Set(declaredBy(after));
    const removed = after.unreadable ? [] : [...new Set(declaredBy(before))].filter((name) => !kept.has(name));
    const isNpm = after.ecosystem === 'npm';
    const namesOf = (name: string) => (isNpm ? [name] : modulesOf(name));
    const { extensions } = LANGUAGES[isNpm ? 'javascript' : 'python'];
    const hits = await code.after.search(removed.flatMap(namesOf), extensions, {
      wholeWords: false,
      ignoreCase: !isNpm,
    });
    const users = hits.filter((hit) => foldersAbove(hit).includes(homeOf(path)));
    const stale: StaleReference[] = [];
    for (const name of removed) {
      const imports = await Promise.all(users.map((user) => findImports(namesOf(name), user, code.after)));
      const uses = [...imports.flat(), ...(isNpm ? await findCommands(name, after.folder, code.after) : [])];
      if (uses.length > 0) stale.push({ path, subject: 'package', name, breach: { type: 'removed' }, uses });
    }
    return stale;
  });
  return (await Promise.all(found)).flat();
}

async function findImports(names: string[], path: string, codebase: Codebase): Promise<Location[]> {
  const source = await codebase.open(path);
  if (!source) return [];
  const wanted = names.map((name) => name.toLowerCase());
  const uses: Location[] = [];
  for (const use of codebase.remember(`imported ${path}`, () => importedPackages(path, source.text))) {
    if (!wanted.includes(use.name.toLowerCase()) || !(await findLackingManifest(use, path, codebase))) continue;
    if (await isNeeded(use, source, codebase)) uses.push({ path, line: source.lineAt(use.offset) });
  }
  return uses;
}

async function findCommands(name: string, folder: string, codebase: Codebase): Promise<Location[]> {
  const uses: Location[] = [];
  for (const { path, scripts = {} } of await readPackages('package.json', codebase)) {
    if (!foldersAbove(path).includes(folder)) continue;
    for (const script of Object.values(scripts)) {
      const command = commandsIn(script).find((each) => givesCommand(name, each) && !INSTALLED.includes(each));
      if (!command) continue;
      const declared = (await packagesAbove(path, codebase, 'npm')).flatMap(declaredBy);
      // A fork, such as `@acme/tool` or `tool2`, keeps the command.
      if (
        declared.some(
          (each) => givesCommand(each.replace(/^@(?!types\/).*\/|\d$/, ''), command) || givesCommand(each, command),
        )
      )
        continue;
      const source = await codebase.open(path);
      if (source) uses.push({ path, line: source.lineAt(Math.max(0, source.text.indexOf(JSON.stringify(script)))) });
    }
  }
  return uses;
}

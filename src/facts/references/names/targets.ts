import { posix } from 'node:path';
import { goFilesIn } from '../../../code/languages/go/resolve.js';
import { languageOf } from '../../../code/languages/index.js';
import { graphOf } from '../../../code/uses/modules/graph.js';
import type { Target } from '../../../code/uses/use.js';
import { groupBy } from '../../../helpers/groups.js';
import type { ClassifiedFile } from '../../../model/evidence.js';
import { type Incompatibility, isLoss } from '../../../model/symbols.js';
import type { RepositoryContext } from '../../collector.js';
import { compareFiles } from '../../symbols/index.js';

/** Something to look for. What is found counts against `cause`, so that one cause gives one finding. */
export interface BrokenName extends Incompatibility, Target {
  cause: Incompatibility;
  /** Of the fields that a Go struct no longer lists, those that it cannot get from elsewhere. */
  lost?: string[];
}

export interface NameChanges {
  incompatibilities: Incompatibility[];
  /** Files outside the source whose shared definitions may have changed. */
  helpers: ClassifiedFile[];
  /** Go files that moved to another package. */
  moved: ClassifiedFile[];
}

export async function listBrokenNames(changes: NameChanges, context: RepositoryContext): Promise<BrokenName[]> {
  const [helpers, moved] = await Promise.all([
    compareFiles(changes.helpers, context),
    readMoved(changes.moved, context),
  ]);
  const listed = [...changes.incompatibilities, ...helpers.incompatibilities, ...moved];
  const all = (await Promise.all(listed.map((each) => (each.from ? expandStar(each, context) : [each])))).flat();
  const losses = all.filter(({ breach, relayed, member }) => isLoss(breach) && !relayed && !member);
  const lossesByName = groupBy(losses, ({ name }) => name);
  const ownFindings = new Set(all.map(({ path, name, member }) => `${member} ${name} ${path}`));
  const deleted = new Set(context.files.filter(({ status }) => status === 'deleted').map(({ path }) => path));
  const replacements = new Map(
    context.files.filter(({ path }) => !deleted.has(path)).map(({ path }) => [moduleName(path), path]),
  );

  return all.flatMap((each): BrokenName[] => {
    const [loss, other] = (each.relayed && lossesByName.get(each.name)) || [];
    const cause = loss && !other ? loss : each;
    // Imports of a deleted module are stale as a whole, unless `a.py` became `a/__init__.py` or the like.
    const path =
      deleted.has(each.path) && languageOf(each.path) !== 'go' ? replacements.get(moduleName(each.path)) : each.path;
    if (!path) return each.isFixture ? [{ ...each, importedAs: [], cause }] : [];
    if (each.breach.type !== 'fields') return [targetOf({ ...each, path, cause })];
    const removed = each.breach.removed.filter((member) => !ownFindings.has(`${member} ${each.name} ${each.path}`));
    return [targetOf({ ...each, path, cause, breach: { ...each.breach, removed } })];
  });
}

/** Adds the members to follow, and the words that a file with a stale use must hold. */
export function targetOf(broken: BrokenName): BrokenName {
  const { member, breach } = broken;
  if (member || breach.type !== 'fields') return { ...broken, members: member ? [member] : undefined };
  // An element's children go unnamed.
  const formerly = breach.formerlyRequired.filter((name) => name !== 'children');
  const clues = [...breach.removed.map((name) => [name]), ...(breach.required.length > 0 ? [formerly] : [])];
  return { ...broken, clues, members: breach.argument === undefined ? breach.removed : undefined };
}

function moduleName(path: string): string {
  return `${languageOf(path)} ${path.replace(/(\/index|\/__init__)?\.\w+$/, '')}`;
}

/** To the package that it left, a moved Go file is a deleted one. */
async function readMoved(moved: ClassifiedFile[], context: RepositoryContext): Promise<Incompatibility[]> {
  if (moved.length === 0) return [];
  const files = await context.code.after.files();
  const destinations = new Map(moved.map(({ path, oldPath = path }) => [oldPath, path]));
  const departures = moved
    .map(({ oldPath = '', ...file }) => ({ ...file, path: oldPath, status: 'deleted' as const }))
    .filter(({ path }) => goFilesIn(posix.dirname(path), files).length > 0);
  const { incompatibilities } = await compareFiles(departures, context);
  return incompatibilities.map((each) => ({
    ...each,
    breach: { type: 'moved', to: destinations.get(each.path) ?? '' },
  }));
}

/** The names that a removed `export *` used to pass on. */
async function expandStar(star: Incompatibility, { code }: RepositoryContext): Promise<Incompatibility[]> {
  const graph = graphOf(languageOf(star.path), code.before);
  const modules = new Set([await graph.resolve(star.from ?? '', star.path)]);
  const names = new Set<string>();
  for (const module of modules) {
    const surface = module ? await graph.surfaceOf(module) : undefined;
    for (const [name, origin] of surface?.names ?? []) {
      if (name !== 'default' && ('local' in origin || !graph.system.submodule || origin.specifier.startsWith('.')))
        names.add(name);
    }
    for (const specifier of surface?.stars ?? []) modules.add(await graph.resolve(specifier, module ?? ''));
  }
  return [...names].map((name) => ({ ...star, name, importedAs: [name], from: undefined }));
}

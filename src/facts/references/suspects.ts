import { posix } from 'node:path';
import type { Node } from 'web-tree-sitter';
import type { Codebase } from '../../code/codebase.js';
import { goFilesIn } from '../../code/languages/go/resolve.js';
import { languageOf } from '../../code/languages/index.js';
import { lineOf } from '../../code/syntax/nodes.js';
import type { Carrier } from '../../code/uses/flow/flow.js';
import { MODULE_SYSTEMS, openGraph } from '../../code/uses/modules/graph.js';
import type { Names } from '../../code/uses/names.js';
import type { ClassifiedFile } from '../../model/evidence.js';
import type { Location } from '../../model/finding.js';
import { groupBy } from '../../model/groups.js';
import { type Incompatibility, isLoss } from '../../model/symbols.js';
import type { RepositoryContext } from '../collector.js';
import { compareFiles } from '../symbols/collect.js';

/** Something to look for. What is found counts against `cause`, so that one cause gives one finding. */
export interface Suspect extends Incompatibility {
  cause: Incompatibility;
  /** Set where `name` is not what changed, but leads to it. */
  carrier?: Carrier;
}

export interface StaleUse {
  cause: Incompatibility;
  location: Location;
}

export interface NameLeads {
  incompatibilities: Incompatibility[];
  /** Files outside the source whose shared definitions may have changed. */
  helpers: ClassifiedFile[];
  /** Go files that moved to another package. */
  emigrants: ClassifiedFile[];
}

export function staleUse({ cause }: Suspect, { file }: Names, node: Node): StaleUse {
  return { cause, location: { path: file.path, line: lineOf(node) } };
}

export async function gatherSuspects(
  leads: NameLeads,
  codebase: Codebase,
  context: RepositoryContext,
): Promise<Suspect[]> {
  const [helpers, emigrated] = await Promise.all([
    compareFiles(leads.helpers, context),
    readEmigrants(leads.emigrants, codebase, context),
  ]);
  const listed = [...leads.incompatibilities, ...helpers.incompatibilities, ...emigrated];
  const all = (await Promise.all(listed.map((each) => (each.from ? expandStar(each, context) : [each])))).flat();
  const losses = all.filter(({ breach, relayed, member }) => isLoss(breach) && !relayed && !member);
  const lossesByName = groupBy(losses, ({ name }) => name);
  const ownFindings = new Set(all.map(({ path, name, member }) => `${member} ${name} ${path}`));
  const deleted = new Set(context.files.filter(({ status }) => status === 'deleted').map(({ path }) => path));
  const heirs = new Map(
    context.files.filter(({ path }) => !deleted.has(path)).map(({ path }) => [moduleName(path), path]),
  );

  return all.flatMap((each): Suspect[] => {
    const [loss, other] = (each.relayed && lossesByName.get(each.name)) || [];
    const cause = loss && !other ? loss : each;
    // Imports of a deleted module are stale as a whole, unless `a.py` became `a/__init__.py` or the like.
    const path =
      deleted.has(each.path) && languageOf(each.path) !== 'go' ? heirs.get(moduleName(each.path)) : each.path;
    if (!path) return each.isFixture ? [{ ...each, importedAs: [], cause }] : [];
    if (each.breach.type !== 'fields') return [{ ...each, path, cause }];
    const removed = each.breach.removed.filter((member) => !ownFindings.has(`${member} ${each.name} ${each.path}`));
    return [{ ...each, path, cause, breach: { ...each.breach, removed } }];
  });
}

function moduleName(path: string): string {
  return `${languageOf(path)} ${path.replace(/(\/index|\/__init__)?\.\w+$/, '')}`;
}

/** To the package that it left, a moved Go file is a deleted one. */
async function readEmigrants(
  emigrants: ClassifiedFile[],
  codebase: Codebase,
  context: RepositoryContext,
): Promise<Incompatibility[]> {
  const files = await codebase.files();
  const destinations = new Map(emigrants.map(({ path, oldPath = path }) => [oldPath, path]));
  const departures = emigrants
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
  const system = languageOf(star.path) === 'python' ? MODULE_SYSTEMS.python : MODULE_SYSTEMS.javascript;
  const graph = openGraph(system, code.before);
  const modules = new Set([await graph.resolve(star.from ?? '', star.path)]);
  const names = new Set<string>();
  for (const module of modules) {
    const surface = module ? await graph.surfaceOf(module) : undefined;
    for (const [name, origin] of surface?.names ?? []) {
      if (name !== 'default' && ('local' in origin || !('submodule' in system) || origin.specifier.startsWith('.')))
        names.add(name);
    }
    for (const specifier of surface?.stars ?? []) modules.add(await graph.resolve(specifier, module ?? ''));
  }
  return [...names].map((name) => ({ ...star, name, importedAs: [name], from: undefined }));
}

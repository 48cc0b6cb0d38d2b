import { asText } from '../../code/data/values.js';
import { findSpecs, tryLoad } from '../../code/openapi/find.js';
import type { Spec } from '../../code/openapi/load.js';
import { basePathsOf, listOperations, type Operation } from '../../code/openapi/operations.js';
import { groupBy } from '../../helpers/groups.js';
import { counted } from '../../helpers/text.js';
import type { ApiChange } from '../../model/api.js';
import type { Tree } from '../../model/change.js';
import { type RepositoryRequest, unknownName } from '../topic.js';
import { isPutAside, isSameApi, liveFirst } from './live.js';

const MOST_OPERATIONS = 500;
/** As in `old/openapi.yaml:getUser`. */
const IN_FILE = /^(?!\w+ \/|\/)(.+?\.(?:ya?ml|json)):\s*(.+)$/i;

export interface Chosen {
  spec: Spec;
  operation: Operation;
  changes: ApiChange[];
  isRemoved?: boolean;
  /** The same operation in other specs. */
  copies?: Chosen[];
}

/** Those with the name, or else those that changed; breaking changes first. */
export async function chooseOperations(request: RepositoryRequest): Promise<Chosen[]> {
  const changed = await listChanged(request);
  const chosen = request.name === undefined ? changed : await findNamed(request.name, changed, request);
  if (chosen.length > MOST_OPERATIONS)
    request.skip(`${counted(chosen.length - MOST_OPERATIONS, 'operation')} past the limit of ${MOST_OPERATIONS}`);
  return chosen.slice(0, MOST_OPERATIONS);
}

export async function listAllOperations(request: RepositoryRequest): Promise<Chosen[]> {
  const { repository, skip } = request;
  const lists: Chosen[][] = [];
  for (const { path } of await findSpecs(repository.after))
    lists.push(await readOperations(repository.after, path, skip));
  const bySpec = groupBy(lists.flat(), ({ spec }) => spec);
  return (await liveFirst([...bySpec.keys()], request)).flatMap((spec) => bySpec.get(spec) ?? []);
}

async function readOperations(tree: Tree, path: string, skip: RepositoryRequest['skip']): Promise<Chosen[]> {
  const spec = await tryLoad(tree, path);
  if (typeof spec === 'string') skip(spec, path);
  if (typeof spec !== 'object') return [];
  for (const [file, reason] of spec.unreadable) skip(reason, file);
  return listOperations(spec).map((operation) => ({ spec, operation, changes: [] }));
}

async function listChanged({ report, repository, skip }: RepositoryRequest): Promise<Chosen[]> {
  const chosen: Chosen[] = [];
  for (const [path, all] of groupBy(report.facts.api, (change) => change.path)) {
    const byName = (list: Chosen[]) => new Map(list.map((each) => [each.operation.name, each]));
    const oldPath = report.facts.files.find((file) => file.path === path)?.oldPath ?? path;
    const now = byName(await readOperations(repository.after, path, skip));
    const isAnyGone = all.some(({ operation }) => !now.has(operation));
    const old = byName(isAnyGone ? await readOperations(repository.before, oldPath, skip) : []);
    for (const [name, changes] of groupBy(all, (change) => change.operation)) {
      const found = now.get(name) ?? old.get(name);
      if (found) chosen.push({ ...found, changes, isRemoved: !now.has(name) });
      else skip(`${name}: ${changes[0].message}`, path);
    }
  }
  const weightOf = ({ changes, isRemoved }: Chosen) => (isRemoved ? 1 : changes[0]?.breaking ? 2 : 0);
  return chosen.sort((a, b) => weightOf(b) - weightOf(a));
}

/** By operation id, method and path, or path alone; then by a path as a router or a request would spell it. */
async function findNamed(query: string, changed: Chosen[], request: RepositoryRequest): Promise<Chosen[]> {
  const [, file, name = query] = IN_FILE.exec(query) ?? [];
  const keyOf = ({ spec, operation }: Chosen) => `${operation.name} ${spec.path}`;
  const listed = await listAllOperations(request);
  const changedKeys = new Set(changed.map(keyOf));
  const all = [...changed, ...listed.filter((each) => !changedKeys.has(keyOf(each)))].filter(
    ({ spec }) => !file || spec.path === file,
  );
  const namesOf = ({ operation }: Chosen) =>
    [operation.name, asText(operation.node.operationId) ?? [], operation.path].flat();
  const [, method, path = ''] = /^(?:([a-z]+)\s+)?([^?]*)/i.exec(name) ?? [];
  const fits = (each: Chosen, takesValues: boolean) =>
    (!method || method.toUpperCase() === each.operation.method) &&
    ['', ...basePathsOf(each.spec)].some((base) => isSamePath(base + each.operation.path, path, takesValues));
  const tests: ((each: Chosen) => boolean)[] = [
    (each) => namesOf(each).includes(name),
    (each) => namesOf(each).some((own) => own.toLowerCase() === name.toLowerCase()),
    (each) => fits(each, false),
    (each) => fits(each, true),
  ];
  for (const test of tests) if (all.some(test)) return withoutCopies(all.filter(test));
  if (all.length === 0) request.skip(`no OpenAPI spec was found${file ? ` at ${file}` : ''}`);
  throw unknownName('operation', name, all.flatMap(namesOf));
}

/** An operation is given once, from the first spec of its API, unless it changed in another too. */
function withoutCopies(found: Chosen[]): Chosen[] {
  const idOf = ({ operation }: Chosen) => asText(operation.node.operationId);
  const isCopy = (each: Chosen, first: Chosen) => {
    const hasSameId = idOf(each) !== undefined && idOf(each) === idOf(first);
    if (each.operation.name === first.operation.name) return hasSameId || isSameApi(each.spec, first.spec);
    return hasSameId && each.spec !== first.spec && isPutAside(each.spec);
  };
  const originalOf = (each: Chosen) => (each.changes.length > 0 ? each : found.find((first) => isCopy(each, first)));
  return [...groupBy(found, originalOf).values()].map(([first, ...copies]) => ({ ...first, copies }));
}

function isSamePath(template: string, path: string, takesValues: boolean): boolean {
  const [wanted = [], given = []] = [template, path].map((text) => text.split('/').filter(Boolean));
  return (
    wanted.length === given.length &&
    wanted.every(
      (part, index) =>
        part === given[index] || (part.includes('{') && (takesValues || /^[:{]/.test(given[index] ?? ''))),
    )
  );
}

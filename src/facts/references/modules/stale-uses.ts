import type { Node } from 'web-tree-sitter';
import {
  findKeyMentions,
  findTakers,
  findTypedLiterals,
  readArgument,
  readLiteral,
} from '../../../code/languages/javascript/literals.js';
import { type Flow, startFlow } from '../../../code/uses/flow/flow.js';
import { followType, heirOf, supersOf } from '../../../code/uses/flow/types.js';
import { followValue } from '../../../code/uses/flow/values.js';
import { mayFail } from '../../../code/uses/guards.js';
import type { Graph } from '../../../code/uses/modules/graph.js';
import { mayHaveMember } from '../../../code/uses/modules/inherited.js';
import { findModuleReferences } from '../../../code/uses/modules/uses.js';
import type { Reference } from '../../../code/uses/use.js';
import { isLoss } from '../../../model/symbols.js';
import { breaksCall, findMisfits } from '../misfits.js';
import { type StaleUse, type Suspect, staleUse } from '../suspects.js';
import { confine } from './reach.js';

const MOST_ROUNDS = 4;

/** Each round follows the names that the last one showed to lead to a changed type. */
export async function findStaleModuleUses(suspects: Suspect[], graph: Graph): Promise<StaleUse[]> {
  const uses: StaleUse[] = [];
  const followed = new Map(suspects.map(({ cause }) => [cause, new Set<string>()]));
  const isNew = ({ cause, path, name, carrier, breach }: Suspect) => {
    const key = JSON.stringify([path, name, carrier, breach.type === 'fields' && breach.argument]);
    return !followed.get(cause)?.has(key) && followed.get(cause)?.add(key);
  };
  const certain = await Promise.all((await confine(suspects, graph)).map((each) => withoutInherited(each, graph)));
  let wave = certain.flat();
  for (let round = 0; round < MOST_ROUNDS && wave.length > 0; round++) {
    const derived: Suspect[] = [];
    for (const reference of await findModuleReferences(wave, graph)) {
      const flow = followReference(reference);
      for (const node of findStaleNodes(reference, flow)) {
        if (!mayFail(node)) uses.push(staleUse(reference.target, reference.names, node));
      }
      derived.push(...(await deriveSuspects(reference, flow, graph)));
    }
    wave = derived.filter(isNew);
  }
  return uses;
}

async function withoutInherited(suspect: Suspect, graph: Graph): Promise<Suspect[]> {
  const { path, name, breach, mayBeInherited } = suspect;
  if (!mayBeInherited) return [suspect];
  const lost: string[] = [];
  for (const member of membersOf(suspect)) if (!(await mayHaveMember(path, name, member, graph))) lost.push(member);
  if (lost.length === 0) return [];
  return [breach.type === 'fields' ? { ...suspect, breach: { ...breach, removed: lost } } : suspect];
}

function membersOf({ member, breach }: Suspect): string[] {
  if (member) return [member];
  return breach.type === 'fields' && breach.argument === undefined ? breach.removed : [];
}

function followReference({ target, names, node, role, dangling }: Reference<Suspect>): Flow {
  const flow = startFlow(names, membersOf(target));
  if (dangling || role === 'import' || flow.members.length === 0) return flow;
  const { route = [], isType = true } = target.carrier ?? {};
  if (isType) followType(node, route, flow);
  if (role === 'use') followValue(node, route, flow);
  return flow;
}

function findStaleNodes({ target, names, node, role, dangling }: Reference<Suspect>, flow: Flow): Node[] {
  const { breach, member, carrier } = target;
  if (isLoss(breach) && !member) return dangling ? [node] : [];
  if (dangling || role === 'import') return [];
  const owners = new Set(flow.values.map(({ id }) => id));
  const accesses = flow.members
    .flatMap(names.accesses)
    .filter((access) => owners.has(access.object.id) && !isOverwritten(access.node));
  const keys = flow.values.flatMap((value) =>
    value.type === 'object_pattern' ? [...(readLiteral(value)?.keys ?? [])] : [],
  );
  const reads = [
    ...accesses.map((access) => access.member),
    ...[...keys, ...flow.values.flatMap(findKeyMentions)].flatMap(([name, key]) =>
      flow.members.includes(name) ? [key] : [],
    ),
  ];
  if (isLoss(breach)) return reads;
  const callees = member ? accesses.map((access) => access.node) : [node, ...findSuperCalls(node, flow)];
  if (breach.type === 'call') return callees.filter((callee) => breaksCall(names, callee, breach));
  if (breach.type !== 'fields') return [];
  const { argument } = breach;
  if (argument !== undefined) {
    return callees
      .flatMap((callee) => readArgument(callee, argument, names) ?? [])
      .flatMap((each) => findMisfits(each, breach));
  }
  return [...reads, ...(carrier ? [] : findTypedLiterals(node, names)).flatMap((each) => findMisfits(each, breach))];
}

function findSuperCalls(base: Node, { names }: Flow): Node[] {
  const heir = heirOf(base);
  return (heir ? supersOf(heir, names) : []).flatMap((node) => {
    if (node.type === 'super') return [node];
    return node.parent && names.dialect.accessOf(node.parent)?.member.text === '__init__' ? [node.parent] : [];
  });
}

/** Outside TypeScript, assigning to a member creates it. */
function isOverwritten(access: Node): boolean {
  return /^assignment(_expression)?$/.test(access.parent?.type ?? '') && access.parent?.firstChild?.id === access.id;
}

async function deriveSuspects(
  { target, names, node, role }: Reference<Suspect>,
  flow: Flow,
  graph: Graph,
): Promise<Suspect[]> {
  const { breach, member, carrier } = target;
  const isTaken = role === 'use' && !member && !carrier && breach.type === 'fields' && breach.argument === undefined;
  const takers = isTaken ? findTakers(node) : [];
  if (takers.length + flow.carriers.length === 0) return [];
  const { path } = names.file;
  const exported = [...((await graph.surfaceOf(path))?.names ?? [])];
  const at = (name: string) => {
    const importedAs = exported.flatMap(([as, origin]) => ('local' in origin && origin.local === name ? [as] : []));
    return { ...target, path, name, importedAs };
  };
  return [
    ...flow.carriers.map(({ name, ...next }) => ({ ...at(name), carrier: next })),
    ...takers.map(({ name, argument }) => ({ ...at(name), breach: { ...breach, argument } })),
  ];
}

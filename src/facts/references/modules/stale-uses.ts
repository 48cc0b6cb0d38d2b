import type { Node } from 'web-tree-sitter';
import { mayFail } from '../guards.js';
import { breaksCall, findMisfits } from '../misfits.js';
import type { Reference } from '../reference.js';
import { type StaleUse, type Suspect, staleUse } from '../suspects.js';
import type { Graph } from './graph.js';
import { findInstances } from './instances.js';
import { findModuleReferences } from './references.js';
import { findTakers, findTypedLiterals, readLiteral } from './typed-values.js';

export async function findStaleModuleUses(suspects: Suspect[], graph: Graph): Promise<StaleUse[]> {
  const references = await findModuleReferences(suspects, graph);
  // A caller that passes an object, or imports an instance, need not name its type.
  const derived = (await Promise.all(references.map((reference) => deriveSuspects(reference, graph)))).flat();
  const further = derived.length > 0 ? await findModuleReferences(derived, graph) : [];
  return [...references, ...further].flatMap((reference) =>
    findStaleNodes(reference)
      .filter((node) => !mayFail(node))
      .map((node) => staleUse(reference.target, reference.names, node)),
  );
}

function findStaleNodes(reference: Reference<Suspect>): Node[] {
  const { target, names, node, role, dangling } = reference;
  const { breach, member } = target;
  if (breach.type === 'gone' && !member) return dangling ? [node] : [];
  if (dangling || role === 'import') return [];
  const accessesOf = (name: string) => {
    const owners = new Set([node, ...findInstances(node, names).values].map(({ id }) => id));
    return names.accesses(name).filter((access) => owners.has(access.object.id) && !isOverwritten(access.node));
  };
  const subjects = member ? accessesOf(member).map((access) => access.node) : [node];
  if (breach.type === 'gone') return subjects;
  if (breach.type === 'call') return subjects.filter((callee) => breaksCall(names, callee, breach));
  const { argument, removed } = breach;
  if (argument === undefined) {
    const literals = findTypedLiterals(node).flatMap((literal) => findMisfits(literal, breach));
    return [...literals, ...removed.flatMap(accessesOf).map((access) => access.member)];
  }
  return subjects.flatMap((callee) => {
    const call = names.dialect.callOf(callee);
    const literal = argument === 0 && call?.attributes ? call.attributes : readLiteral(call?.positional[argument]);
    return literal ? findMisfits(literal, breach) : [];
  });
}

/** Outside TypeScript, assigning to a member creates it. */
function isOverwritten(access: Node): boolean {
  return /^assignment(_expression)?$/.test(access.parent?.type ?? '') && access.parent?.firstChild?.id === access.id;
}

async function deriveSuspects(
  { target, names, node, role, dangling }: Reference<Suspect>,
  graph: Graph,
): Promise<Suspect[]> {
  const { breach, member } = target;
  if (dangling || role !== 'use' || (!member && (breach.type !== 'fields' || breach.argument !== undefined))) return [];
  const { path } = names.file;
  const exported = [...((await graph.surfaceOf(path))?.names ?? [])];
  const at = (name: string) => {
    const importedAs = exported.flatMap(([as, origin]) => ('local' in origin && origin.local === name ? [as] : []));
    return { ...target, path, name, importedAs };
  };
  const instances = findInstances(node, names).topLevel.map(at);
  if (breach.type !== 'fields' || member) return instances;
  return [
    ...instances,
    ...findTakers(node).map(({ name, argument }) => ({ ...at(name), breach: { ...breach, argument } })),
  ];
}

import { type Carrier, startFlow } from '../../code/uses/flow/flow.js';
import { followType } from '../../code/uses/flow/types.js';
import { followValue } from '../../code/uses/flow/values.js';
import type { Graph } from '../../code/uses/modules/graph.js';
import { findModuleReferences } from '../../code/uses/modules/uses.js';
import type { Reference } from '../../code/uses/use.js';
import { lastPart, readOutline } from '../definitions.js';
import type { Aim, Use } from './uses.js';

const MOST_ROUNDS = 2;

type Lead = Aim & { carrier?: Carrier };

/** The uses of methods, from the references to their classes: on the class, and on all that is shown to be one. */
export async function findMemberUses(references: Reference<Lead>[], graph: Graph, round = 0): Promise<Use[]> {
  const uses: Use[] = [];
  const leads = new Map<string, Lead>();
  for (const { target, names, node, role } of references.filter((each) => each.role !== 'import')) {
    const { subject, carrier: { route = [], isType = true } = {} } = target;
    const { file } = names;
    const word = lastPart(subject.name);
    const flow = startFlow(names, [word]);
    if (isType) followType(node, route, flow);
    if (role === 'use') followValue(node, route, flow);
    const owners = new Set(flow.values.map(({ id }) => id));
    for (const { object, member } of names.accesses(word))
      if (owners.has(object.id)) uses.push({ subject, file, node: member, role: 'use' });

    // Whoever imports an instance, or a function that returns one, need not name the class.
    const [, outline] = await readOutline(file.path, graph.codebase);
    for (const { name, ...carrier } of flow.carriers) {
      const lead = { subject, carrier, name, path: file.path, importedAs: outline?.importedAs(name) ?? [] };
      leads.set(JSON.stringify([subject.path, subject.name, file.path, name, carrier]), lead);
    }
  }
  if (round === MOST_ROUNDS || leads.size === 0) return uses;
  return uses.concat(await findMemberUses(await findModuleReferences([...leads.values()], graph), graph, round + 1));
}

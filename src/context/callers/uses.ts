import type { Codebase } from '../../code/codebase.js';
import { listUses } from '../../code/uses/index.js';
import { ancestorsOf } from '../../code/uses/modules/inherited.js';
import { accessAt } from '../../code/uses/names.js';
import { startSearch } from '../../code/uses/search.js';
import type { Target, Use } from '../../code/uses/use.js';
import { lastPart } from '../../code/words.js';
import type { Subject } from './subjects.js';

/** Calling a class calls these. */
const CONSTRUCTOR = /\.(constructor|__init__|__new__|initialize|__construct)$/;

export interface Callee extends Target {
  subject: Subject;
  /** The method of a base that the subject overrides, where that is what is looked for. */
  through?: string;
}

export async function findCalls(subjects: Subject[], codebase: Codebase): Promise<Use<Callee>[]> {
  const own = subjects.flatMap(targetsOf);
  const inherited = (await Promise.all(own.map((target) => findOverridden(target, codebase)))).flat();
  const uses = await listUses([...own, ...inherited], startSearch(codebase, { guesses: true }));
  return uses.filter(({ role, target, file, node }) => {
    if (target.through) return role === 'member' && !accessAt(file, node)?.object.text.startsWith('super');
    if (node.type === 'type_identifier' && CONSTRUCTOR.test(target.subject.name)) return false;
    return target.members ? role === 'member' || role === 'guess' : role !== 'declaration';
  });
}

/** A call of the same method on a base class or an interface may run the override. */
async function findOverridden({ subject, path, name, members }: Callee, codebase: Codebase): Promise<Callee[]> {
  const ancestors = members ? await ancestorsOf(path, name, codebase) : [];
  return ancestors
    .filter(({ fields }) => fields.some((each) => each.name === members?.[0]))
    .map((base) => ({ ...base, subject, members, through: `${base.name}.${members?.[0]}` }));
}

function targetsOf(subject: Subject): Callee[] {
  const { path, importedAs, change: { oldPath, oldName } = {} } = subject;
  const name = subject.name.replace(CONSTRUCTOR, '');
  const owner = name.slice(0, Math.max(0, name.lastIndexOf('.')));
  if (owner) return [{ subject, path, name: owner, importedAs, members: [lastPart(name)] }];
  const own = { subject, path, name, importedAs, pastBrokenImports: true };
  // Callers that were not updated still name a function as it was before a rename or a move.
  const former = { ...own, path: oldPath ?? path, name: oldName ?? name, importedAs: [oldName ?? name] };
  return oldPath || oldName ? [own, former] : [own];
}

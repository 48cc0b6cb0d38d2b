import type { Codebase } from '../../code/codebase.js';
import { listUses } from '../../code/uses/index.js';
import { startSearch } from '../../code/uses/search.js';
import type { Target, Use } from '../../code/uses/use.js';
import { lastPart } from '../../code/words.js';
import type { Subject } from './subjects.js';

/** Calling a class calls these. */
const CONSTRUCTOR = /\.(constructor|__init__|__new__|initialize|__construct)$/;

export interface Callee extends Target {
  subject: Subject;
}

export async function findCalls(subjects: Subject[], codebase: Codebase): Promise<Use<Callee>[]> {
  const uses = await listUses(subjects.flatMap(targetsOf), startSearch(codebase, { guesses: true }));
  return uses.filter(({ role, target }) => role !== 'declaration' && !(target.members && /^(use|import)$/.test(role)));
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

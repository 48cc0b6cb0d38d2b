import { posix } from 'node:path';
import type { Node } from 'web-tree-sitter';
import type { Codebase } from '../../../code/codebase.js';
import { findDeclarations, namesIn } from '../../../code/languages/go/packages.js';
import { suppliersOf } from '../../../code/languages/go/types.js';
import { findGoReferences } from '../../../code/languages/go/uses.js';
import { field, partsOf } from '../../../code/syntax/nodes.js';
import { hasWord } from '../../../code/words.js';
import { isLoss } from '../../../model/symbols.js';
import { breaksCall } from '../misfits.js';
import { type StaleUse, type Suspect, staleUse } from '../suspects.js';

export async function findStaleGoUses(suspects: Suspect[], codebase: Codebase): Promise<StaleUse[]> {
  const [references, members] = await Promise.all([
    findGoReferences(
      suspects.filter(({ member }) => !member),
      codebase,
    ),
    findStaleMembers(suspects, codebase),
  ]);
  const direct = references.flatMap(({ target, names, node, dangling }) => {
    const { breach } = target;
    const keys = breach.type === 'fields' ? keysOf(node).filter(({ text }) => breach.removed.includes(text)) : [];
    const isStale = isLoss(breach) ? dangling : breach.type === 'call' && breaksCall(names, node, breach);
    return [...keys, ...(isStale ? [node] : [])].map((each) => staleUse(target, names, each));
  });
  return [...direct, ...members];
}

/** Users of a method or field need not name its type, so these are searched for by the member's name. */
async function findStaleMembers(suspects: Suspect[], codebase: Codebase): Promise<StaleUse[]> {
  const leads = [];
  for (const suspect of suspects) {
    const members = suspect.breach.type === 'fields' ? suspect.breach.removed : [suspect.member ?? []].flat();
    for (const member of members) if (await isCertain(suspect, member, codebase)) leads.push({ suspect, member });
  }
  const uses: StaleUse[] = [];
  for (const path of await codebase.search(
    leads.map(({ member }) => member),
    ['go'],
  )) {
    const text = (await codebase.read(path)) ?? '';
    const mentioned = leads.filter(
      ({ member }) => hasWord(text, member) && new RegExp(`\\.\\s*${member}\\b`).test(text),
    );
    const names = mentioned.length > 0 && (await namesIn(path, codebase));
    if (!names) continue;
    for (const { suspect, member } of mentioned) {
      for (const access of names.accesses(member)) {
        if (suspect.breach.type === 'call' && !breaksCall(names, access.node, suspect.breach)) continue;
        const suppliers = await suppliersOf(access.object, member, names, codebase);
        if (suppliers.some(({ name, folder }) => name === suspect.name && folder === posix.dirname(suspect.path)))
          uses.push(staleUse(suspect, names, access.member));
      }
    }
  }
  return uses;
}

/** Not where another file, a field or an embedded type can supply the member. */
async function isCertain({ path, name, breach }: Suspect, member: string, codebase: Codebase): Promise<boolean> {
  const folder = posix.dirname(path);
  const methods = await findDeclarations(folder, `${name}.${member}`, codebase);
  if (breach.type === 'call') return methods?.length === 1;
  const [type, twin] = (await findDeclarations(folder, name, codebase)) ?? [];
  const members = type?.names.file.syntax.members?.(type.definition.value);
  const isPlain =
    members && /^((sync\.\w+),?)*$/.test(members.inherits) && type?.definition.value.type !== 'type_alias';
  return methods?.length === 0 && !twin && !!isPlain && !members.fields.some((each) => each.name === member);
}

/** The keys of `T{…}`, and of the elements of `[]T{…}` and `map[K]T{…}`. */
function keysOf(type: Node): Node[] {
  const element = type.parent?.type === 'pointer_type' ? type.parent : type;
  const inCollection =
    /^(slice|array|implicit_length_array|map)_type$/.test(element.parent?.type ?? '') &&
    element.parent?.lastNamedChild?.id === element.id;
  const literal = (inCollection ? element.parent : type)?.parent;
  const body = literal?.type === 'composite_literal' ? field(literal, 'body') : undefined;
  const bodies = inCollection ? partsOf(body).map((each) => (field(each, 'value') ?? each).firstNamedChild) : [body];
  return bodies
    .flatMap((each) => (each?.type === 'literal_value' ? partsOf(each) : []))
    .flatMap((each) => field(each, 'key') ?? []);
}

import { posix } from 'node:path';
import type { Node } from 'web-tree-sitter';
import type { Codebase } from '../../codebase.js';
import { field, partsOf } from '../../syntax/nodes.js';
import { findDeclarations } from './packages.js';

/** Whether a type has the member, as a field or a method in any file; also where an embedded type may supply it. */
export async function mayHaveGoMember(path: string, name: string, member: string, codebase: Codebase) {
  const folder = posix.dirname(path);
  const methods = await findDeclarations(folder, `${name}.${member}`, codebase);
  const [type, twin] = (await findDeclarations(folder, name, codebase)) ?? [];
  const members = type?.names.file.syntax.members?.(type.definition.value);
  const isPlain =
    members && /^((sync\.\w+),?)*$/.test(members.inherits) && type?.definition.value.type !== 'type_alias';
  return methods?.length !== 0 || !!twin || !isPlain || members.fields.some((each) => each.name === member);
}

/** The keys of `T{…}`, and of the elements of `[]T{…}` and `map[K]T{…}`. */
export function keysOfLiteral(type: Node): Node[] {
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

import { posix } from 'node:path';
import type { Node } from 'web-tree-sitter';
import type { Codebase } from '../../codebase.js';
import { field, partsOf } from '../../syntax/nodes.js';
import type { Names } from '../../uses/names.js';
import { type Declaration, findDeclarations, packageOf } from './packages.js';

const DEEPEST = 12;

/** A type as some file writes it. */
interface Written {
  node: Node;
  names: Names;
}

/**
 * The package and name of the type that has to supply a member of an expression, as far as declarations spell it
 * out: its own type, and then each that it leaves the member to by embedding it alone.
 */
export async function suppliersOf(
  node: Node,
  member: string,
  names: Names,
  codebase: Codebase,
): Promise<{ folder: string; name: string }[]> {
  const suppliers = [];
  for (let written = await infer({ node, names }, codebase, 0, 0); written && suppliers.length < DEEPEST; ) {
    const type = await identify(written, codebase);
    if (!type) break;
    suppliers.push(type);
    const struct = part(only(await findDeclarations(type.folder, type.name, codebase)), 'type');
    const fields = struct?.node.type === 'struct_type' ? partsOf(struct.node.firstNamedChild) : [];
    const [embedded, other] = fields.filter((each) => !field(each, 'name'));
    if (!struct || !embedded || other || fields.flatMap(fieldNames).includes(member)) break;
    if ((await findDeclarations(type.folder, `${type.name}.${member}`, codebase))?.length !== 0) break;
    written = part({ node: embedded, names: struct.names }, 'type');
  }
  return suppliers;
}

async function identify(
  { node, names }: Written,
  codebase: Codebase,
): Promise<{ folder: string; name: string } | undefined> {
  const inner =
    node.type === 'pointer_type' ? node.firstNamedChild : node.type === 'generic_type' && field(node, 'type');
  if (inner) return identify({ node: inner, names }, codebase);
  const access = names.dialect.accessOf(node);
  const folder = access ? await packageOf(access.object, names, codebase) : posix.dirname(names.file.path);
  const isGlobal = access || (node.type.endsWith('identifier') && (names.bindingOf(node)?.topLevel ?? true));
  return folder && isGlobal ? { folder, name: (access?.member ?? node).text } : undefined;
}

/** `result` picks one of a call's values. */
async function infer(
  { node, names }: Written,
  codebase: Codebase,
  result: number,
  depth: number,
): Promise<Written | undefined> {
  const from = (next: Node | null | undefined, index = 0) =>
    next ? infer({ node: next, names }, codebase, index, depth + 1) : undefined;
  if (depth > DEEPEST) return undefined;
  switch (node.type) {
    case 'composite_literal':
    case 'type_assertion_expression':
      return result === 0 ? part({ node, names }, 'type') : undefined;
    case 'unary_expression':
    case 'parenthesized_expression':
      return from(node.lastNamedChild);
    case 'index_expression':
      return elementOf(await from(field(node, 'operand')), codebase);
    case 'call_expression': {
      const callee = field(node, 'function');
      const made = callee && /^(new|make)$/.test(callee.text) && partsOf(field(node, 'arguments'))[0];
      if (made) return { node: made, names };
      return resultOf(callee && (await declarationOf({ node: callee, names }, codebase, depth)), result);
    }
    case 'identifier':
    case 'selector_expression': {
      const declaration = await declarationOf({ node, names }, codebase, depth);
      return declaration && typeOfVariable(declaration, node, codebase, depth);
    }
  }
  return undefined;
}

/** The node that declares a variable, field, function or method; for a local variable, its identifier. */
async function declarationOf(written: Written, codebase: Codebase, depth: number): Promise<Written | undefined> {
  const { node, names } = written;
  const binding = node.type === 'identifier' ? names.bindingOf(node) : undefined;
  if (binding && !binding.topLevel) return binding.declarations[0] && { node: binding.declarations[0], names };
  const access = names.dialect.accessOf(node);
  const global = await identify(written, codebase);
  if (global || !access) return global && only(await findDeclarations(global.folder, global.name, codebase));
  const receiver = await infer({ node: access.object, names }, codebase, 0, depth + 1);
  const type = receiver && (await identify(receiver, codebase));
  if (!type) return undefined;
  const struct = part(only(await findDeclarations(type.folder, type.name, codebase)), 'type');
  const member = partsOf(struct?.node.firstNamedChild).find((each) => fieldNames(each).includes(access.member.text));
  if (struct && member) return { node: member, names: struct.names };
  return only(await findDeclarations(type.folder, `${type.name}.${access.member.text}`, codebase));
}

/** An embedded type is a field of its own name. */
function fieldNames(declaration: Node): string[] {
  const names = declaration.childrenForFieldName('name').map(({ text }) => text);
  return names.length > 0 ? names : (field(declaration, 'type')?.text.split('.').slice(-1) ?? []);
}

async function typeOfVariable(
  { node, names }: Written,
  use: Node,
  codebase: Codebase,
  depth: number,
): Promise<Written | undefined> {
  const list = node.parent?.type === 'expression_list' ? node.parent : undefined;
  const holder = node.type === 'identifier' ? (list ?? node).parent : node;
  if (!holder || holder.type === 'variadic_parameter_declaration' || holder.type === 'type_switch_statement')
    return undefined;
  if (field(holder, 'type')) return part({ node: holder, names }, 'type');
  const index = (list ? partsOf(list) : holder.childrenForFieldName('name')).findIndex(
    ({ text }) => text === (use.lastNamedChild ?? use).text,
  );
  const right = field(holder, 'right') ?? field(holder, 'value');
  if (!right) return undefined;
  if (holder.type === 'range_clause')
    return index === 1 ? elementOf(await infer({ node: right, names }, codebase, 0, depth + 1), codebase) : undefined;
  const values = partsOf(right);
  const value = values[values.length > 1 ? index : 0];
  return value && infer({ node: value, names }, codebase, values.length > 1 ? 0 : index, depth + 1);
}

async function elementOf(collection: Written | undefined, codebase: Codebase): Promise<Written | undefined> {
  const named = collection && (await identify(collection, codebase));
  const spelled = named ? part(only(await findDeclarations(named.folder, named.name, codebase)), 'type') : collection;
  return part(spelled, 'element') ?? part(spelled, 'value');
}

function resultOf(callable: Written | undefined, index: number): Written | undefined {
  const result = part(callable, 'result');
  if (result?.node.type !== 'parameter_list') return result;
  const types = partsOf(result.node).flatMap((each) =>
    (field(each, 'name') ? each.childrenForFieldName('name') : [each]).map(() => each),
  );
  return types[index] && part({ node: types[index], names: result.names }, 'type');
}

function part(written: Written | undefined, name: string): Written | undefined {
  const node = field(written?.node, name);
  return written && node && { node, names: written.names };
}

function only(declarations: Declaration[] | undefined): Written | undefined {
  const [first, other] = declarations ?? [];
  return first && !other ? { node: first.definition.value, names: first.names } : undefined;
}

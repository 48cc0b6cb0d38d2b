import type { Node } from 'web-tree-sitter';
import { field, isField, partsOf } from '../../syntax/nodes.js';
import type { Names } from '../names.js';

const SAME_VALUE = /^(parenthesized|non_null)_expression$/;
const ASSIGNMENT = /^(variable_declarator|assignment(_expression)?)$/;
const LOOP = /^for_(in_statement|statement|in_clause)$/;
/** Methods of arrays and promises, and which parameter of their callback gets the content. */
const CALLBACKS = new Map([
  ...'map flatMap forEach filter find findLast findIndex some every sort toSorted'
    .split(' ')
    .map((name) => [`[]${name}`, 0] as const),
  ['[]reduce', 1],
  ['awaitthen', 0],
]);

/** The steps from some value to a value of the type that changed: `.name`, `()`, `[]` and `await`. */
export type Route = string[];

/** A name that leads to the type, as `loadUser` does for `User`, so that its users need not mention the type. */
export interface Carrier {
  route: Route;
  /** The route starts at a value of this type, and not at the name itself. */
  isType: boolean;
}

/** What one mention shows, within its JavaScript or Python file. */
export interface Flow {
  names: Names;
  /** The members in question. A subtype that declares one of them again is not followed. */
  members: string[];
  /** The expressions and destructuring patterns that have the type. */
  values: Node[];
  /** The top-level names that lead to it. */
  carriers: (Carrier & { name: string })[];
  /** How many more steps may be taken. */
  allowance: number;
}

/** Follows an expression outwards, and through the variables that receive it. */
export function followValue(node: Node, route: Route, flow: Flow): void {
  const { parent } = node;
  const [step, ...rest] = route;
  if (!parent || flow.allowance-- < 0) return;
  if (!step) flow.values.push(node);
  const { type } = parent;
  const access = flow.names.dialect.accessOf(parent);
  const isSource = isField(parent, 'value', node) || isField(parent, 'right', node);
  const receiver = field(parent, 'name') ?? field(parent, 'left');

  if (SAME_VALUE.test(type)) followValue(parent, route, flow);
  else if (type.startsWith('await')) followValue(parent, step === 'await' ? rest : route, flow);
  else if (access?.object.id === node.id) followMember(parent, access.member.text, route, flow);
  else if (step === '()' && isField(parent, 'function', node)) followValue(parent, rest, flow);
  else if (step === '[]' && type.startsWith('subscript') && parent.firstChild?.id === node.id) {
    followValue(parent, parent.lastNamedChild?.type === 'slice' ? route : rest, flow);
  } else if (step === '[]' && isSource && LOOP.test(type) && field(parent, 'operator')?.text !== 'in') {
    followBinding(receiver, rest, flow);
  } else if (isSource && ASSIGNMENT.test(type) && !field(parent, 'type')) {
    // An annotation outranks what is assigned.
    followBinding(receiver, route, flow);
  }
}

/** Follows what a declared name or a destructuring pattern receives. */
export function followBinding(pattern: Node | undefined, route: Route, flow: Flow): void {
  const [step, ...rest] = route;
  if (pattern?.type === 'object_pattern') {
    if (!step) flow.values.push(pattern);
    const part = partsOf(pattern).find((each) => `.${(field(each, 'key') ?? each).text}` === step);
    followBinding(field(part, 'value') ?? part, rest, flow);
  } else if (pattern?.type === 'array_pattern') {
    if (step === '[]' || step === '.0') followBinding(pattern.child(1) ?? undefined, rest, flow);
  } else if (pattern?.type.includes('identifier')) followVariable(pattern, route, flow);
}

function followVariable(name: Node, route: Route, flow: Flow): void {
  const { names } = flow;
  const declared = (!names.dialect.scopeOf(name) && names.bindingOf(name)?.declarations[0]) || name;
  const uses = names.usesOf(declared);
  const declarations = names.bindingOf(uses[0] ?? name)?.declarations ?? [];
  const [first, ...later] = [...declarations.filter((each) => !isBare(each)), ...uses.filter(isAssigned)];
  const callee = calleeAssignedTo(name);
  const keepsType = later.every((each) => callee && calleeAssignedTo(each) === callee);
  if (first?.id !== name.id || !keepsType || uses.some(mayNarrowType)) return;
  for (const use of uses) followValue(use, route, flow);
  if (names.dialect.scopeOf(declared)?.id === names.file.root.id)
    flow.carriers.push({ name: name.text, route, isType: false });
}

function followMember(access: Node, member: string, route: Route, flow: Flow): void {
  const [step, ...rest] = route;
  if (step === `.${member}`) followValue(access, rest, flow);
  const call = isField(access.parent, 'function', access) ? access.parent : undefined;
  if (!call) return;
  const position = CALLBACKS.get(step + member);
  if (position !== undefined) {
    const [callback] = partsOf(field(call, 'arguments'));
    const parameter = partsOf(field(callback, 'parameters'))[position];
    const only = position === 0 ? field(callback, 'parameter') : undefined;
    if (!field(parameter, 'type')) followBinding(only ?? field(parameter, 'pattern'), rest, flow);
  }
  if (step === '[]' && /^(find|findLast|at|pop|shift)$/.test(member) && !mayNarrow(call)) followValue(call, rest, flow);
  if (step === '[]' && /^(filter|slice|sort|toSorted|reverse)$/.test(member) && !mayNarrow(call))
    followValue(call, route, flow);
}

function mayNarrow(call: Node): boolean {
  return /\bis[A-Z ]|\binstanceof\b| in /.test(field(call, 'arguments')?.text ?? '');
}

/** In JavaScript. Python's assignments are declarations. */
function isAssigned(name: Node): boolean {
  const { parent } = name;
  if (/^(array_pattern|pair_pattern|rest_pattern)$/.test(parent?.type ?? '')) return true;
  return /^(augmented_)?assignment_expression$/.test(parent?.type ?? '') && isField(parent, 'left', name);
}

/** `let cart;` has neither a type nor a value. */
function isBare({ parent }: Node): boolean {
  return parent?.type === 'variable_declarator' && parent.childCount === 1;
}

/** The `new Cart` of `cart = new Cart(1)`, or the `await load` of `cart = await load(1)`. */
function calleeAssignedTo({ parent }: Node): string | undefined {
  if (!parent || !ASSIGNMENT.test(parent.type) || field(parent, 'type')) return undefined;
  const value = field(parent, 'value') ?? field(parent, 'right');
  const list = field(value?.type.startsWith('await') ? value.lastNamedChild : value, 'arguments');
  return list && value?.text.slice(0, list.startIndex - value.startIndex);
}

/** A subtype may have more members. */
function mayNarrowType(use: Node): boolean {
  const { parent } = use;
  if (parent?.type === 'binary_expression') return /^(in|instanceof)$/.test(field(parent, 'operator')?.text ?? '');
  return /^(is[A-Z_]|isinstance$|has[A-Z]|hasattr$|assert[A-Z])/.test(field(parent?.parent, 'function')?.text ?? '');
}

export function startFlow(names: Names, members: string[]): Flow {
  return { names, members, values: [], carriers: [], allowance: 2000 };
}

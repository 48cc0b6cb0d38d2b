import type { Node } from 'web-tree-sitter';
import { field, isField, partsOf } from '../../syntax/nodes.js';
import type { Names } from '../names.js';

const SAME_VALUE = /^(parenthesized|non_null)_expression$/;
const ASSIGNMENT = /^(variable_declarator|assignment)$/;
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
  const uses = names.usesOf(name);
  if (names.bindingOf(uses[0] ?? name)?.declarations.length !== 1 || uses.some(mayChangeType)) return;
  for (const use of uses) followValue(use, route, flow);
  if (names.dialect.scopeOf(name)?.id === names.file.root.id)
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

/** It is assigned anew, or narrowed to a subtype that may have more members. */
function mayChangeType(use: Node): boolean {
  const { parent } = use;
  if (parent?.type === 'assignment_expression') return isField(parent, 'left', use);
  if (parent?.type === 'binary_expression') return /^(in|instanceof)$/.test(field(parent, 'operator')?.text ?? '');
  return /^(is[A-Z_]|isinstance$|has[A-Z]|hasattr$|assert[A-Z])/.test(field(parent?.parent, 'function')?.text ?? '');
}

export function startFlow(names: Names, members: string[]): Flow {
  return { names, members, values: [], carriers: [], allowance: 2000 };
}

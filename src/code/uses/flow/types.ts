import type { Node } from 'web-tree-sitter';
import { childOfType, enclosing, field, isField, partsOf } from '../../syntax/nodes.js';
import type { Names } from '../names.js';
import type { Flow, Route } from './values.js';
import { followBinding, followValue } from './values.js';

const CLASSES = ['class_declaration', 'abstract_class_declaration', 'class', 'class_definition'];
const OWN_THIS = [...CLASSES, 'function_declaration', 'function_expression', 'object'];
const SAME_TYPE = /^(type|type_annotation|parenthesized_type|readonly_type)$/;
const UNION = /^(union_type|binary_operator)$/;

/** From a generic type, or the result of a generic call, to its last type argument. */
const WRAPPERS: [RegExp, Route][] = [
  [/^(Readonly|Partial|Required|NonNullable|Optional|Final)$/, []],
  [/^(Promise|Awaitable)$/, ['await']],
  [/^((Readonly)?(Array|Set)|Iterable|Iterator|Sequence|List|list|set|Record)$/, ['[]']],
  [/^(Readonly)?Map$/, ['.get', '()']],
  [/^useState$/, ['.0']],
  [/^useRef$/, ['.current']],
  [/^(ref|Ref)$/, ['.value']],
];

/** Follows a mention of a type to what has it: by construction, annotation, inheritance or `this`. */
export function followType(node: Node, route: Route, flow: Flow): void {
  const { parent } = node;
  if (!parent || flow.allowance-- < 0) return;
  const { type } = parent;
  const subtype = subtypeOf(node);
  const isNullable =
    UNION.test(type) && partsOf(parent).every(({ id, text }) => id === node.id || /^(null|undefined|None)$/.test(text));

  if (subtype) followSubtype(subtype, route, flow);
  else if (CLASSES.includes(type) && isField(parent, 'name', node)) {
    for (const self of selvesOf(parent, flow.names)) followValue(self, route, flow);
  } else if (isField(parent, 'constructor', node) || (type === 'call' && isField(parent, 'function', node))) {
    followValue(parent, route, flow);
    const target = /^assignment(_expression)?$|_definition$/.test(parent.parent?.type ?? '') && parent.parent;
    if (target && !field(target, 'type')) followProperty(target, route, flow);
  } else if (SAME_TYPE.test(type) || isNullable || (type === 'generic_type' && parent.firstChild?.id === node.id)) {
    followType(parent, route, flow);
  } else if (type === 'array_type') followType(parent, ['[]', ...route], flow);
  else if (/^(type_arguments|type_parameter|subscript)$/.test(type)) followWrapper(node, parent, route, flow);
  else if (type === 'as_expression' && parent.lastNamedChild?.id === node.id) followValue(parent, route, flow);
  else if (type === 'type_alias_declaration' && isField(parent, 'value', node)) declareType(parent, route, flow);
  else if (isField(parent, 'return_type', node)) followResult(parent, route, flow);
  else if (isField(parent, 'type', node)) {
    followBinding(
      field(parent, 'name') ?? field(parent, 'pattern') ?? parent.firstNamedChild ?? undefined,
      route,
      flow,
    );
    followProperty(parent, route, flow);
  }
}

/** The class or interface that extends the mentioned type, and no other. */
function subtypeOf(mention: Node): Node | undefined {
  const list = mention.parent;
  if (list?.type === 'extends_clause') return list.parent?.parent ?? undefined;
  const isBase = list?.type === 'extends_type_clause' || (list?.parent && isField(list.parent, 'superclasses', list));
  return isBase && partsOf(list).filter(({ type }) => type !== 'keyword_argument').length === 1
    ? (list?.parent ?? undefined)
    : undefined;
}

function followSubtype(subtype: Node, route: Route, flow: Flow): void {
  const wanted = route[0] ? [route[0].slice(1)] : flow.members;
  const own = flow.names.file.syntax.members?.(subtype)?.fields;
  if (own && !own.some(({ name }) => wanted.includes(name))) declareType(subtype, route, flow);
  for (const base of supersOf(subtype, flow.names)) followValue(base, route, flow);
}

function followWrapper(argument: Node, list: Node, route: Route, flow: Flow): void {
  const generic = list.type === 'subscript' ? list : list.parent;
  if (!generic || partsOf(list).at(-1)?.id !== argument.id) return;
  const name = generic.firstNamedChild?.text.split('.').at(-1) ?? '';
  const steps = WRAPPERS.find(([pattern]) => pattern.test(name))?.[1];
  if (steps) (generic.type.endsWith('_expression') ? followValue : followType)(generic, [...steps, ...route], flow);
}

function followResult(callable: Node, result: Route, flow: Flow): void {
  const decorators = callable.parent?.type === 'decorated_definition' ? partsOf(callable.parent).slice(0, -1) : [];
  const isGetter = childOfType(callable, 'get') || decorators.some(({ text }) => text.endsWith('property'));
  if (!isGetter && decorators.some(({ text }) => !/(static|class|abstract)method$|cache\b/.test(text))) return;
  const awaits = callable.type === 'function_definition' && childOfType(callable, 'async') ? ['await'] : [];
  const route = isGetter ? result : ['()', ...awaits, ...result];
  if (/^(arrow_function|function_expression)$/.test(callable.type)) followValue(callable, route, flow);
  else if (!followProperty(callable, route, flow)) followBinding(field(callable, 'name'), route, flow);
}

/** Where the declaration is a member of a type, that type leads on. */
function followProperty(declaration: Node, route: Route, flow: Flow): boolean {
  const name = field(declaration, 'name') ?? field(declaration, 'pattern') ?? field(declaration, 'left');
  const access = name && flow.names.dialect.accessOf(name);
  const isShorthand =
    declaration.type.endsWith('_parameter') && childOfType(declaration, 'accessibility_modifier', 'readonly');
  const owner =
    isShorthand || /^(this|self)$/.test(access?.object.text ?? '')
      ? enclosing(declaration, CLASSES)
      : ownerOf(declaration);
  if (!name || !owner) return false;
  const longer = [`.${(access?.member ?? name).text}`, ...route];
  if (owner.type === 'object_type') followType(owner, longer, flow);
  else declareType(owner, longer, flow);
  return true;
}

function ownerOf({ parent }: Node): Node | undefined {
  const body = parent && /^(expression_statement|decorated_definition)$/.test(parent.type) ? parent.parent : parent;
  if (body?.type === 'object_type') return body;
  return body?.parent && [...CLASSES, 'interface_declaration'].includes(body.parent.type) ? body.parent : undefined;
}

function declareType(declaration: Node, route: Route, { names, carriers }: Flow): void {
  const name = field(declaration, 'name');
  if (name && names.dialect.scopeOf(name)?.id === names.file.root.id)
    carriers.push({ name: name.text, route, isType: true });
}

function selvesOf(owner: Node, names: Names): Node[] {
  if (owner.type === 'class_definition')
    return names.references('self').filter((node) => enclosing(node, CLASSES)?.id === owner.id);
  return owner.descendantsOfType('this').filter((node) => enclosing(node, OWN_THIS)?.id === owner.id);
}

/** `super` in JavaScript, `super()` in Python. */
function supersOf(subtype: Node, names: Names): Node[] {
  const nodes =
    subtype.type === 'class_definition'
      ? names.references('super').flatMap(({ parent }) => parent ?? [])
      : subtype.descendantsOfType('super');
  return nodes.filter((node) => enclosing(node, CLASSES)?.id === subtype.id);
}

/** Where a subclass calls the constructor of the mentioned class. */
export function findSuperCalls(base: Node, names: Names): Node[] {
  const subtype = subtypeOf(base);
  return (subtype ? supersOf(subtype, names) : []).flatMap((node) => {
    if (node.type === 'super') return [node];
    return node.parent && names.dialect.accessOf(node.parent)?.member.text === '__init__' ? [node.parent] : [];
  });
}

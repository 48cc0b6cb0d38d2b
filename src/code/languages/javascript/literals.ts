import type { Node } from 'web-tree-sitter';
import { enclosing, field, isField, partsOf, unquoted } from '../../syntax/nodes.js';
import { outlineOf } from '../../syntax/outline.js';
import type { ParsedFile } from '../../syntax/parse.js';
import type { Literal } from '../../uses/dialect.js';
import type { Names } from '../../uses/names.js';
import type { Target } from '../../uses/use.js';
import { FUNCTIONS } from './dialect.js';
import { keyOf } from './shapes.js';

const COMPONENT = /^(React\.)?(FC|FunctionComponent|VFC)$/;

/** The object literals and classes that a mention of a TypeScript type applies to. */
export function findTypedLiterals(type: Node, names: Names): Literal[] {
  const clause = widen(type).parent;
  if (clause?.type === 'implements_clause') return readImplementer(clause.parent?.parent, names);
  const promised = wrapperOf(type, /^Promise$/) ?? type;
  const element = widen(promised);
  const list =
    element.parent?.type === 'array_type' ? element.parent : wrapperOf(element, /^((Readonly)?Array|Record)$/);
  const whole = list ? (wrapperOf(list, /^Promise$/) ?? list) : element;
  const declared = whole.parent?.type === 'satisfies_expression' ? whole : annotationOf(whole);
  const values = declared ? valuesDeclaredAs(declared) : [];
  const items = list ? values.flatMap(itemsOf) : values;
  return items.flatMap((item) => readLiteral(item ?? undefined) ?? []);
}

/** The object that a call passes at a position, written in place or in a constant that nothing else touches. */
export function readArgument(callee: Node, position: number, names: Names): Literal | undefined {
  const call = names.dialect.callOf(callee);
  if (position === 0 && call?.attributes) return call.attributes;
  const argument = call?.positional[position];
  if (argument?.type !== 'identifier') return readLiteral(argument);
  const [name, other] = names.bindingOf(argument)?.declarations ?? [];
  const isPlain = name && !other && !field(name.parent, 'type') && names.usesOf(name).length === 1;
  const literal = isPlain && name.parent?.type === 'variable_declarator' && readLiteral(field(name.parent, 'value'));
  return literal ? { ...literal, node: argument, mayHoldMore: true } : undefined;
}

/** The members that `x['a']` and `Pick<T, 'a' | 'b'>` name in strings. */
export function findKeyMentions(owner: Node): [string, Node][] {
  const isIndexed = /^(lookup_type|subscript_expression)$/.test(owner.parent?.type ?? '');
  const [first, keys] = isIndexed || wrapperOf(owner, /^Pick$/) ? partsOf(owner.parent) : [];
  const isWritten = first?.id === owner.id && /^(string|literal_type|union_type)$/.test(keys?.type ?? '');
  return isWritten && keys ? keys.descendantsOfType('string').map((key) => [unquoted(key), key]) : [];
}

/** The annotation that is this type, perhaps with `null` or `undefined`. */
function annotationOf(type: Node): Node | undefined {
  const { parent } = widen(type);
  return parent?.type === 'type_annotation' ? parent : undefined;
}

/** The expressions that an annotation, a cast or a type argument is written for. */
export function valuesDeclaredAs(type: Node): Node[] {
  const holder = type.parent;
  if (!holder) return [];
  if (FUNCTIONS.includes(holder.type)) return returnedBy(holder).filter((value) => value !== undefined);
  if (/^(as|satisfies)_expression$/.test(holder.type)) return partsOf(holder).slice(0, 1);
  if (holder.type !== 'type_arguments') return holder.childrenForFieldName('value');
  const call = holder.parent;
  return call?.type === 'type_assertion' ? partsOf(call).slice(-1) : partsOf(field(call, 'arguments')).slice(0, 1);
}

function itemsOf(collection: Node | null | undefined): (Node | undefined)[] {
  if (collection?.type === 'array') return partsOf(collection);
  return collection?.type === 'object' ? partsOf(collection).map((pair) => field(pair, 'value')) : [];
}

function readImplementer(declaration: Node | null | undefined, { file }: Names): Literal[] {
  const members = declaration && file.syntax.members?.(declaration);
  const node = field(declaration, 'name');
  if (!members || !node) return [];
  const keys = new Map(members.fields.map(({ name }) => [name, node]));
  return [{ node, keys, spreads: members.inherits !== '', mayHoldMore: true }];
}

/** The top-level function or component that takes a value of just this type. */
export function functionTakingType(type: Node, file: ParsedFile): ReturnType<typeof functionTaking> {
  const annotation = annotationOf(wrapperOf(type, COMPONENT) ?? type);
  return annotation && functionTaking(annotation, file);
}

/** The top-level function or component to whose parameter an annotation gives a type, and at which position. */
export function functionTaking(
  annotation: Node,
  file: ParsedFile,
): (Target & { argument: number; type: Node }) | undefined {
  const holder = annotation.parent;
  const generic = annotation.firstNamedChild;
  const [props] = COMPONENT.test(field(generic, 'name')?.text ?? '') ? partsOf(field(generic, 'type_arguments')) : [];
  const isParameter = holder?.type.endsWith('_parameter');
  const callable = isParameter ? holder?.parent?.parent : props && holder;
  const owner = field(callable, 'name')?.text === 'constructor' ? callable?.parent?.parent : callable;
  const named = owner?.parent && isField(owner.parent, 'value', owner) ? owner.parent : owner;
  const name = field(named, 'name')?.text;
  if (!name || !named || (props && isParameter) || enclosing(named, ['statement_block', 'class_body', 'object']))
    return;
  const { definitions, importedAs } = outlineOf(file);
  // With overloads there is no telling which one a call means.
  if (definitions.filter((each) => each.name === name && each.kind !== 'interface').length !== 1) return;
  const parameters = partsOf(holder?.parent).filter((each) => field(each, 'pattern')?.type !== 'this');
  const argument = props ? 0 : parameters.findIndex(({ id }) => id === holder?.id);
  return { path: file.path, name, importedAs: importedAs(name), argument, type: props ?? annotation };
}

export function readLiteral(value: Node | undefined): Literal | undefined {
  if (value?.type === 'parenthesized_expression') return readLiteral(partsOf(value)[0]);
  if (value?.type !== 'object' && value?.type !== 'object_pattern') return undefined;
  const keys = partsOf(value).map(keyOf);
  const spreads = keys.some(({ type }) => type === 'spread_element' || type === 'computed_property_name');
  return { node: value, keys: new Map(keys.map((key) => [unquoted(key), key])), spreads };
}

export function returnedBy(callable: Node): (Node | undefined)[] {
  const body = field(callable, 'body');
  if (body?.type !== 'statement_block') return [body];
  const own = body
    .descendantsOfType('return_statement')
    .filter((each) => enclosing(each, FUNCTIONS)?.id === callable.id);
  return own.map((statement) => partsOf(statement)[0]);
}

/** From `T` up to `Readonly<T<U>> | null`. */
function widen(type: Node): Node {
  const { parent } = type;
  const isNullable =
    parent?.type === 'union_type' &&
    partsOf(parent).every((each) => each.id === type.id || /^(null|undefined)$/.test(each.text));
  const isSame =
    isNullable ||
    parent?.type === 'readonly_type' ||
    (parent?.type === 'generic_type' && isField(parent, 'name', type));
  const wider = parent && isSame ? parent : wrapperOf(type, /^Readonly$/);
  return wider ? widen(wider) : type;
}

function wrapperOf(type: Node, name: RegExp): Node | undefined {
  const generic = type.parent?.type === 'type_arguments' ? type.parent.parent : undefined;
  return generic?.type === 'generic_type' && name.test(field(generic, 'name')?.text ?? '') ? generic : undefined;
}

import type { Node } from 'web-tree-sitter';
import type { CallShape, Field, Parameter } from '../../../model/symbols.js';
import { childOfType, enclosing, field, partsOf, unquoted } from '../../syntax/nodes.js';
import type { Members } from '../../syntax/syntax.js';

export function readCallShape(value: Node, path: string): CallShape | undefined {
  if (value.type.includes('class')) {
    const constructors = partsOf(field(value, 'body')).filter((part) => field(part, 'name')?.text === 'constructor');
    if (constructors[0]) return constructors.length === 1 ? readCallShape(constructors[0], path) : undefined;
    return childOfType(childOfType(value, 'class_heritage'), 'extends_clause') ? undefined : { parameters: [] };
  }
  const only = field(value, 'parameter');
  const list = field(value, 'parameters');
  // An annotation, not the function's own parameters, says what callers of `const f: F = …` pass.
  if ((!only && !list) || childOfType(value, 'get', 'set') || field(value.parent, 'type')) return undefined;
  const nodes = only ? [only] : partsOf(list).filter((node) => field(node, 'pattern')?.type !== 'this');
  const parameters = nodes.map((node) => readParameter(node, value, /\.[cm]?tsx?$/i.test(path)));
  if (/\barguments\b(?=[.[,)])/.test(field(value, 'body')?.text ?? '')) {
    parameters.push({ name: 'arguments', required: false, passing: 'rest' });
  }
  return { parameters };
}

export function readMembers(value: Node): Members | undefined {
  if (value.type === 'object') return value.parent?.type === 'export_statement' ? undefined : readKeys(value);
  const type = value.type === 'type_alias_declaration' ? field(value, 'value') : value;
  if (type?.type === 'intersection_type') {
    const parts = operandsOf(type, 'intersection_type');
    const others = parts.filter((part) => part.type !== 'object_type');
    const fields = parts.flatMap((part) => (part.type === 'object_type' ? readFields(part) : []));
    return { fields, inherits: others.map((part) => part.text).join('&') };
  }
  const body = type?.type === 'object_type' ? type : field(type, 'body');
  if (!body || !/^(object_type|interface_body|class_body|enum_body)$/.test(body.type)) return undefined;
  const base = childOfType(childOfType(type, 'class_heritage') ?? type, 'extends_type_clause', 'extends_clause');
  const assigned = body.type === 'class_body' ? [...body.text.matchAll(/\bthis\.([\w$]+) =[^=]/g)] : [];
  const fields = [...readFields(body), ...assigned.map(([, name = '']) => ({ name, required: false }))];
  const promised = childOfType(childOfType(type, 'class_heritage'), 'implements_clause');
  return { fields, inherits: (base ?? childOfType(body, 'index_signature'))?.text ?? '', implements: promised?.text };
}

/** The key of a part of an object or of its pattern; a shorthand or a spread is its own key. */
export function keyOf(part: Node): Node {
  return field(part, 'key') ?? field(part, 'name') ?? field(part, 'left') ?? part;
}

function readKeys(object: Node): Members {
  const keys = partsOf(object).map(keyOf);
  const isOpen = ({ type }: Node) => type === 'spread_element' || type === 'computed_property_name';
  const fields = keys.filter((key) => !isOpen(key)).map((key) => ({ name: unquoted(key), required: false }));
  return { fields, inherits: keys.some(isOpen) ? '...' : '' };
}

/** `a`, `b` and `c` for `a | b | c` or `a & b & c`, which nest to the left. Any other type is its only operand. */
export function operandsOf(type: Node, operator: 'union_type' | 'intersection_type'): Node[] {
  const operands: Node[] = [];
  let node: Node | undefined = type;
  while (node?.type === operator) {
    const [first, second]: Node[] = partsOf(node);
    if (second) operands.push(second);
    node = first;
  }
  return (node ? [...operands, node] : operands).reverse();
}

function readFields(body: Node): Field[] {
  const describesValues = body.type === 'object_type' || body.type === 'interface_body';
  return partsOf(body).flatMap((part) => {
    const name = body.type === 'enum_body' ? (field(part, 'name') ?? part) : field(part, 'name');
    if (!name || name.type === 'computed_property_name' || part.type === 'index_signature') return [];
    if (name.text === 'constructor') return partsOf(field(part, 'parameters')).flatMap(readParameterProperty);
    return [{ name: unquoted(name), required: describesValues && !childOfType(part, '?'), isPrivate: isPrivate(part) }];
  });
}

function readParameterProperty(parameter: Node): Field[] {
  const name = childOfType(parameter, 'accessibility_modifier', 'readonly') && field(parameter, 'pattern')?.text;
  return name ? [{ name, required: false, isPrivate: isPrivate(parameter) }] : [];
}

function isPrivate(member: Node): boolean {
  return (
    field(member, 'name')?.type === 'private_property_identifier' ||
    childOfType(member, 'accessibility_modifier')?.text === 'private'
  );
}

function readParameter(node: Node, owner: Node, typed: boolean): Parameter {
  const pattern = field(node, 'pattern') ?? node;
  const type = field(node, 'type')?.firstNamedChild;
  const name = pattern.type.endsWith('_pattern') && pattern.type !== 'rest_pattern' ? '{…}' : pattern.text;
  if (pattern.type === 'rest_pattern') return { name, required: false, passing: 'rest' };
  const optional =
    node.type === 'optional_parameter' || field(node, 'value') || /^void$|\| void$/.test(type?.text ?? '');
  const required = !optional && (typed || type != null || !toleratesAbsence(name, owner));
  const closed = type?.type === 'object_type' && !childOfType(type, 'index_signature');
  return { name, required, passing: 'position', fields: closed ? readFields(type) : undefined };
}

/** Plain JavaScript has no mark for an optional parameter, but its function tests it or its JSDoc says so. */
function toleratesAbsence(name: string, owner: Node): boolean {
  const word = `(?<![\\w$.])${name.replaceAll('$', '\\$')}(?![\\w$])`;
  const tested = `${word}\\s*(\\?|\\|\\||&&|[!=]==?\\s*(undefined|null|void|true|false))|(if\\s*\\(|!|typeof |&& |\\|\\| )${word}(?![.([])`;
  if (name === '{…}') return false;
  if (new RegExp(tested).test(field(owner, 'body')?.text ?? '')) return true;
  const statement = enclosing(owner, ['export_statement', 'lexical_declaration', 'expression_statement']);
  const comments = [owner, statement].map((node) => node?.previousSibling).filter((node) => node?.type === 'comment');
  return comments.some((comment) => new RegExp(`\\[${word}|[=?]\\} ${word}`).test(comment?.text ?? ''));
}

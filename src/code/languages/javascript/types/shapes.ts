import type { Node } from 'web-tree-sitter';
import { childOfType, field, partsOf, unquoted } from '../../../syntax/nodes.js';
import { operandsOf } from '../shapes.js';
import { type Declaration, findDeclaration, type Scope, type Written } from './declarations.js';

const DEEPEST = 24;
const MOST_OPTIONS = 64;
const SAME = /^(Readonly|Promise|PromiseLike|Awaited|NonNullable|Mocked|DeepReadonly|Prettify|Simplify)$/;
const LIST = /^(Readonly)?Array$/;

export interface Field {
  member: Node;
  isOptional: boolean;
  /** A method's own node stands for its type. */
  type: Written;
  /** The named type that declares it. */
  owner?: Declaration;
}

/** One form that a type's values can take. A union has several. */
export interface Shape {
  kind: 'object' | 'array' | 'string' | 'number' | 'boolean' | 'null' | 'undefined' | 'unknown';
  fields: Map<string, Field>;
  /** Of an array's elements, or of what any other key holds. */
  rest?: Written;
  /** The only value of a literal type. */
  literal?: string;
  /** The named types that it is, extends or is derived from. */
  from: Declaration[];
  /** The parts that could not be read, such as a base type from another package. They may hold any field. */
  unread: string[];
}

export async function shapesOfDeclaration(declaration: Declaration, given: Written[], outer: Scope, depth = 0) {
  const parts: Shape[][] = [];
  // Interfaces of one name merge.
  for (const node of declaration.nodes) {
    const scope: Scope = { ...outer, names: declaration.names, arguments: new Map() };
    for (const [index, parameter] of partsOf(field(node, 'type_parameters')).entries()) {
      const fallback = partsOf(field(parameter, 'value'))[0];
      scope.arguments.set(
        field(parameter, 'name')?.text ?? '',
        given[index] ?? (fallback && { node: fallback, scope }),
      );
    }
    const body = field(node, 'value') ?? field(node, 'body') ?? node;
    for (const each of [...partsOf(childOfType(node, 'extends_type_clause')), body])
      parts.push(await shapesOf({ node: each, scope }, depth + 1));
  }
  return parts.reduce(intersect).map((shape) => ({
    ...shape,
    from: [declaration, ...shape.from],
    fields: mapFields(shape, (each) => ({ owner: declaration, ...each })),
  }));
}

/** What a type comes to, as far as the repository's own declarations and the common utility types tell. */
export async function shapesOf(type: Written, depth = 0): Promise<Shape[]> {
  const { node, scope } = type;
  if (depth > DEEPEST || scope.steps.left-- < 0) return [unknownShape(node)];
  const read = async (inner?: Node) => (inner ? shapesOf({ node: inner, scope }, depth + 1) : []);
  const parts = partsOf(node);
  switch (node.type) {
    case 'type_annotation':
    case 'parenthesized_type':
    case 'readonly_type':
      return read(parts[0]);
    case 'union_type':
      return (await Promise.all(operandsOf(node, node.type).map(read))).flat();
    case 'intersection_type':
      return (await Promise.all(operandsOf(node, node.type).map(read))).reduce(intersect);
    case 'object_type':
    case 'interface_body':
      return [readMembers(type)];
    case 'array_type':
      return [{ ...shapeOf('array'), rest: parts[0] && { node: parts[0], scope } }];
    case 'literal_type':
    case 'predefined_type':
      return [readPrimitive(node)];
    case 'type_identifier':
    case 'nested_type_identifier':
    case 'generic_type':
      return readNamed(type, read, depth);
    default:
      return [unknownShape(node)];
  }
}

async function readNamed({ node, scope }: Written, read: (node?: Node) => Promise<Shape[]>, depth: number) {
  const name = node.type === 'generic_type' ? (field(node, 'name') ?? node) : node;
  const given = partsOf(field(node, 'type_arguments'));
  if (scope.arguments.has(name.text)) {
    const argument = scope.arguments.get(name.text);
    return argument ? shapesOf(argument, depth + 1) : [unknownShape(node)];
  }
  const [first, second] = given;
  const isBuiltIn = first && /^(Deep)?Partial$/.test(name.text);
  const declaration = isBuiltIn || SAME.test(name.text) ? undefined : await findDeclaration(name, scope);
  if (declaration)
    return shapesOfDeclaration(
      declaration,
      given.map((each) => ({ node: each, scope })),
      scope,
      depth,
    );
  if (!first) return [unknownShape(node)];
  if (SAME.test(name.text)) return read(first);
  if (LIST.test(name.text)) return [{ ...shapeOf('array'), rest: { node: first, scope } }];
  if (/^((Deep)?Partial|Required)$/.test(name.text)) {
    const isOptional = name.text !== 'Required';
    return (await read(first)).map((shape) => ({
      ...shape,
      fields: mapFields(shape, (each) => ({ ...each, isOptional })),
    }));
  }
  if (name.text === 'Record' && second) return [{ ...shapeOf('object'), rest: { node: second, scope } }];
  const keys = /^(Pick|Omit)$/.test(name.text) ? (await read(second)).map(({ literal }) => literal) : [undefined];
  if (keys.includes(undefined)) return [unknownShape(node)];
  return (await read(first)).map((shape) => ({
    ...shape,
    fields: new Map([...shape.fields].filter(([key]) => keys.includes(key) === (name.text === 'Pick'))),
  }));
}

function readMembers({ node, scope }: Written): Shape {
  const shape = shapeOf('object');
  for (const member of partsOf(node)) {
    const name = field(member, 'name');
    const type = member.type === 'method_signature' ? member : (field(member, 'type')?.lastNamedChild ?? member);
    if (childOfType(member, 'mapped_type_clause') || name?.type === 'computed_property_name')
      shape.unread.push(member.text);
    else if (member.type === 'index_signature') shape.rest = { node: type, scope };
    else if (name)
      shape.fields.set(unquoted(name), { member, isOptional: !!childOfType(member, '?'), type: { node: type, scope } });
  }
  return shape;
}

function readPrimitive(node: Node): Shape {
  const value = node.type === 'literal_type' ? node.firstNamedChild : undefined;
  const kind = /^(true|false)$/.test(node.text) ? 'boolean' : (value?.type ?? node.text);
  if (!/^(string|number|boolean|null|undefined)$/.test(kind)) return unknownShape(node);
  return { ...shapeOf(kind as Shape['kind']), literal: value ? unquoted(value) : undefined };
}

function intersect(lefts: Shape[], rights: Shape[]): Shape[] {
  return lefts
    .slice(0, MOST_OPTIONS)
    .flatMap((left) =>
      rights.slice(0, MOST_OPTIONS).map((right) => ({
        // A branded string is still a string.
        kind: left.kind === 'unknown' || (left.kind === 'object' && right.kind !== 'unknown') ? right.kind : left.kind,
        fields: new Map([...left.fields, ...right.fields]),
        rest: right.rest ?? left.rest,
        from: [...new Set([...left.from, ...right.from])],
        unread: [...new Set([...left.unread, ...right.unread])],
      })),
    )
    .slice(0, MOST_OPTIONS);
}

function mapFields({ fields }: Shape, change: (field: Field) => Field): Shape['fields'] {
  return new Map([...fields].map(([name, each]) => [name, change(each)]));
}

function shapeOf(kind: Shape['kind']): Shape {
  return { kind, fields: new Map(), from: [], unread: [] };
}

function unknownShape(node: Node): Shape {
  return { ...shapeOf('unknown'), unread: [node.text] };
}

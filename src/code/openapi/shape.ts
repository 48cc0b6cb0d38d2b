import { asList, asNode, asTexts, isNode, type Node } from '../data/values.js';
import type { Spec } from './load.js';
import { type Part, type Place, partOf } from './part.js';
import { nameOfReference, resolve } from './references.js';

const UNION_KEYWORDS = ['oneOf', 'anyOf'];
const ANNOTATION = /^(\$|x-(?!nullable|extensible-enum)|description$|title$|summary$|examples?$|externalDocs$|xml$)/;

export type Sources = [Part, ...Part[]];

/** A schema with `$ref` and `allOf` flattened, so that the ways to write one thing look alike. */
export interface Shape {
  /** The parts that say something about the value; never empty. */
  parts: [Part, ...Part[]];
  /** What it was flattened from. */
  sources: Sources;
  /** The component that the last of its sources refers to. */
  name: string | undefined;
  /** The `oneOf` and `anyOf` that are still a real choice. */
  unions: Union[];
  /** Those whose branches only list values, which makes them an `enum`. */
  valueUnions: Union[];
  /** Where `null` is allowed, if it is. */
  nullable: Place | undefined;
  /** The references that cannot be followed. */
  unresolved: string[];
}

export interface Union extends Place {
  /** Without the one for `null`. */
  branches: Node[];
}

export function flatten(spec: Spec, sources: Sources): Shape {
  const reached = new Map<Node, Part>();
  const unions: Union[] = [];
  const unresolved: string[] = [];
  let nullable: Place | undefined;

  const queue = [...sources];
  for (const part of queue) {
    const { node, label } = part;
    if (reached.has(node)) continue;
    reached.set(node, part);
    if (typeof node.$ref === 'string') {
      const target = spec.lookUp(node.$ref);
      if (target === undefined) unresolved.push(node.$ref);
      else queue.push(partOf(target, { path: nameOfReference(node.$ref) }));
    }
    for (const member of asList(node.allOf)) queue.push(partOf(member, label));
    const nullKey = keyAllowingNull(node);
    if (nullKey) nullable ??= { ...part, key: nullKey };
    for (const key of UNION_KEYWORDS) {
      if (!node[key]) continue;
      const all = asList(node[key]).filter(isNode);
      const branches = all.filter((branch) => !isOnlyNull(resolve(spec, branch)));
      if (branches.length < all.length) nullable ??= { ...part, key };
      if (branches.length === 1) queue.push(partOf(branches[0], label));
      else if (branches.length > 1) unions.push({ ...part, key, branches });
    }
  }

  // A union is settled once one of its branches is among the parts, as when a child inherits from its own union.
  const open = unions.filter(
    ({ branches }) => !branches.some((it) => reached.has(it) || reached.has(resolve(spec, it))),
  );
  const listsValues = ({ branches }: Union) => branches.every((branch) => valuesOf(resolve(spec, branch)));
  const last = sources.at(-1) ?? sources[0];
  const [first = reached.get(resolve(spec, last.node)) ?? last, ...rest] = [...reached.values()].filter(saysSomething);
  return {
    parts: [first, ...rest],
    sources,
    name: nameOf(last.node),
    unions: open.filter((union) => !listsValues(union)),
    valueUnions: open.filter(listsValues),
    nullable,
    unresolved,
  };
}

/** The first part that has the keyword. */
export function placeOf({ parts }: Shape, key: string): Place | undefined {
  const part = parts.find(({ node }) => node[key] !== undefined);
  return part && { ...part, key };
}

export function keywordOf({ parts }: Shape, key: string): unknown {
  return parts.find(({ node }) => node[key] !== undefined)?.node[key];
}

export function valuesOf(node: Node): unknown[] | undefined {
  if (node.const !== undefined) return [node.const];
  return Array.isArray(node.enum) ? node.enum : undefined;
}

/** The types that one schema object names, without `null`. */
export function namedTypes({ type }: Node): string[] {
  const types = typeof type === 'string' ? [type] : asTexts(type);
  return types.filter((name) => name !== 'null').map((name) => (name === 'file' ? 'string' : name));
}

export function constraintKeys(node: Node): string[] {
  return Object.keys(node).filter((key) => key !== 'allOf' && !ANNOTATION.test(key));
}

function saysSomething({ node }: Part): boolean {
  return constraintKeys(node).length > 0;
}

function nameOf(node: Node): string | undefined {
  const { $ref } = asList(node.allOf).length === 1 ? asNode(asList(node.allOf)[0]) : node;
  return typeof $ref === 'string' ? nameOfReference($ref) : undefined;
}

function keyAllowingNull(node: Node): string | undefined {
  if (node.nullable === true) return 'nullable';
  if (node['x-nullable'] === true) return 'x-nullable';
  if (node.type === 'null' || asList(node.type).some((type) => type === 'null' || type === null)) return 'type';
  return node.type === undefined && asList(node.enum).includes(null) ? 'enum' : undefined;
}

function isOnlyNull(node: Node): boolean {
  const values = valuesOf(node);
  if (values) return values.length === 1 && values[0] === null;
  return node.type !== undefined && namedTypes(node).length === 0;
}

import { asNode, asTexts } from '../data/values.js';
import type { Spec } from './load.js';
import { canonical } from './node.js';
import { labelBelow, type Part, partOf } from './part.js';
import { resolve } from './references.js';
import { keywordOf, namedTypes, type Shape, valuesOf } from './shape.js';

/** Undefined where any type is allowed. Authors often leave out a type that the other keywords imply. */
export function typesOf(shape: Shape): string[] | undefined {
  const [first, ...others] = shape.parts.map(({ node }) => namedTypes(node)).filter((types) => types.length > 0);
  if (first) return others.reduce(intersect, first).toSorted();
  if (keywordOf(shape, 'properties') ?? keywordOf(shape, 'additionalProperties')) return ['object'];
  return keywordOf(shape, 'items') ? ['array'] : undefined;
}

export function includesType(types: string[], type: string): boolean {
  return types.includes(type) || (type === 'integer' && types.includes('number'));
}

function intersect(a: string[], b: string[]): string[] {
  const shared = [...new Set([...a, ...b])].filter((type) => includesType(a, type) && includesType(b, type));
  return shared.length > 0 ? shared : a;
}

export interface Property {
  /** Its schema in each part that declares it. */
  schemas: [Part, ...Part[]];
  /** The first of those parts. */
  owner: Part;
}

export function propertiesOf({ parts }: Shape): Map<string, Property> {
  const properties = new Map<string, Property>();
  for (const owner of parts) {
    for (const [name, schema] of Object.entries(asNode(owner.node.properties))) {
      const part = partOf(schema, labelBelow(owner.label, name));
      const known = properties.get(name);
      if (known) known.schemas.push(part);
      else properties.set(name, { schemas: [part], owner });
    }
  }
  return properties;
}

/** Each required name with the part that requires it. */
export function requiredOf({ parts }: Shape): Map<string, Part> {
  return new Map(parts.flatMap((part) => asTexts(part.node.required).map((name) => [name, part])));
}

/** What `enum`, `const` and unions of them leave, as canonical JSON and without `null`. */
export function allowedValues(spec: Spec, { parts, valueUnions }: Shape): Set<string> | undefined {
  const lists = [
    ...parts.map(({ node }) => valuesOf(node)).filter((values) => values !== undefined),
    ...valueUnions.map(({ branches }) => branches.flatMap((branch) => valuesOf(resolve(spec, branch)) ?? [])),
  ];
  const [first, ...others] = lists.map(toSet);
  return first && new Set([...first].filter((value) => others.every((other) => other.has(value))));
}

export function toSet(values: unknown[]): Set<string> {
  return new Set(values.filter((value) => value !== null).map(canonical));
}

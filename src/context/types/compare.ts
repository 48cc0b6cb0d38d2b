import type { Claim } from '../../code/languages/javascript/types/claims.js';
import type { Declaration, Written } from '../../code/languages/javascript/types/declarations.js';
import { type Shape, shapesOf } from '../../code/languages/javascript/types/shapes.js';
import { type Entries, followValue, kindOf, readEntries } from '../../code/languages/javascript/types/values.js';
import { lineOf, partsOf, unquoted } from '../../code/syntax/nodes.js';
import type { Location } from '../../model/finding.js';

const DEEPEST = 12;
const LITERAL = /^(object|jsx_opening_element|jsx_self_closing_element)$/;
const PLAIN_KIND = /^(string|number|boolean|null|object|array)$/;

/** One object held against the type that it claims. */
export interface Comparison extends Location {
  /** The wanted types that it answers to. */
  subjects: Declaration[];
  /** The type as the claim spells it. */
  claimed: string;
  isGuess: boolean;
  isPartial: boolean;
  /** Each key with the type of its value. */
  kinds: Map<string, string>;
  missing: string[];
  extra: string[];
  mistyped: string[];
}

/** Walks each claimed value beside its type, and compares every object that comes to answer to a wanted type. */
export async function compareClaims(claims: Claim[], wanted: Set<Declaration>) {
  const comparisons = new Map<string, Comparison>();

  async function walk(given: Written, type: Written, claim: Claim, depth: number): Promise<void> {
    const value = await followValue(given);
    const { node, scope } = value;
    if (depth > DEEPEST || (node.type !== 'array' && !LITERAL.test(node.type))) return;
    const { path } = scope.names.file;
    if (type.scope.steps.left < 0)
      return scope.graph.codebase.skip('a value or its type is too large to compare in full', path);
    const shapes = await shapesOf(type);
    if (node.type === 'array') {
      // A fixture named after a type may as well hold a list of them.
      const element =
        shapes.find(({ kind }) => kind === 'array')?.rest ?? (claim.isGuess && depth === 0 ? type : undefined);
      for (const each of element ? partsOf(node) : [])
        await walk({ node: each, scope }, element ?? type, claim, depth + 1);
      return;
    }
    const entries = await readEntries(value);
    const shape = await chooseShape(shapes, entries);
    if (!shape || (claim.isGuess && type === claim.type && !resembles(entries, shape))) return;
    const subjects = shape.from.filter((each) => wanted.has(each));
    const key = `${node.startIndex} ${path} ${subjects.map(({ name }) => name)}`;
    if (subjects.length > 0 && !comparisons.has(key)) {
      const claimed = (type.node.type === 'type_annotation' ? type.node.lastNamedChild : type.node)?.text ?? '';
      const place = { path, line: lineOf(node), subjects, claimed, isGuess: claim.isGuess ?? false };
      comparisons.set(key, { ...place, ...(await compareEntries(entries, shape)) });
    }
    for (const [name, inner] of entries.values) {
      const innerType = shape.fields.get(name)?.type ?? shape.rest;
      if (innerType && inner !== value) await walk(inner, innerType, claim, depth + 1);
    }
  }

  for (const claim of claims) await walk(claim.value, claim.type, claim, 0);
  return [...comparisons.values()];
}

/** Of a union, the option that its tag names, or else the one that it is closest to. */
async function chooseShape(shapes: Shape[], { values }: Entries): Promise<Shape | undefined> {
  const objects = shapes.filter(({ kind }) => kind === 'object');
  if (objects.length < 2) return objects[0];
  const faults = new Map<Shape, number>();
  for (const shape of objects) {
    let count = [...values.keys()].filter((name) => !shape.fields.has(name) && !shape.rest).length;
    for (const [name, { isOptional, type }] of shape.fields) {
      const value = values.get(name)?.node;
      if (!value) count += Number(!isOptional);
      else if (/^(string|true|false|number)$/.test(value.type)) {
        const tags = (await shapesOf(type)).map(({ literal }) => literal);
        if (!tags.includes(undefined) && !tags.includes(unquoted(value))) count += 1000;
      }
    }
    faults.set(shape, count);
  }
  return objects.reduce((best, shape) => ((faults.get(shape) ?? 0) < (faults.get(best) ?? 0) ? shape : best));
}

function resembles({ values }: Entries, { fields }: Shape): boolean {
  const shared = [...values.keys()].filter((name) => fields.has(name)).length;
  return shared > 0 && shared * 2 >= values.size;
}

async function compareEntries({ values, isPartial }: Entries, shape: Shape) {
  const kinds = new Map<string, string>();
  const mistyped: string[] = [];
  for (const [name, value] of values) {
    const kind = kindOf((await followValue(value)).node);
    kinds.set(name, kind);
    const type = shape.fields.get(name)?.type;
    const allowed = type && PLAIN_KIND.test(kind) ? (await shapesOf(type)).map((each) => each.kind) : [];
    // Without `strictNullChecks` null fits anything, and a string has the fields of `{ length: number }`.
    const mayFit = kind === 'null' || allowed.includes('unknown') || (allowed.includes('object') && kind === 'array');
    if (allowed.length > 0 && !mayFit && !allowed.some((each) => each === kind)) mistyped.push(name);
  }
  const isClosed = !shape.rest && shape.unread.length === 0;
  const required = [...shape.fields].filter(([, { isOptional }]) => !isOptional).map(([name]) => name);
  return {
    ...{ kinds, mistyped, isPartial },
    missing: isPartial ? [] : required.filter((name) => !values.has(name)),
    extra: isClosed
      ? [...values.keys()].filter((name) => !shape.fields.has(name) && !/^(\$schema|(data|aria)-.*)$/.test(name))
      : [],
  };
}

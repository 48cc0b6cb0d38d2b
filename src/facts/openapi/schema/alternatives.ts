import { asText, type Node } from '../../../code/data/values.js';
import { includesType, propertiesOf, requiredOf, typesOf } from '../../../code/openapi/keywords.js';
import type { Spec } from '../../../code/openapi/load.js';
import type { Part, Place } from '../../../code/openapi/part.js';
import { constraintKeys, flatten, keywordOf, type Shape, valuesOf } from '../../../code/openapi/shape.js';
import { UnreadableError } from '../../../model/errors.js';
import { quote, subjectOf } from '../quote.js';
import { matchAlternatives } from './match.js';
import { type Pair, survivorOf } from './pair.js';

const MOST_ALTERNATIVES = 2000;
const ONLY_TYPE = new Map(
  ['string', 'number', 'integer', 'boolean', 'array', 'object'].map((type): [string, Node] => [type, { type }]),
);

export interface Alternative {
  /** The branch together with all that stands beside the union. */
  shape: Shape;
  branch: Part;
  union?: Place;
}

/** Compares two schemas of which at least one is a `oneOf` or `anyOf`. A plain schema is a union of one. */
export function compareAlternatives(pair: Pair): void {
  const before = alternativesOf(pair.specs.before, pair.before);
  const after = alternativesOf(pair.specs.after, pair.after);
  const matches = matchAlternatives(before, after, pair.specs);
  const [wasOpen, isOpen] = [openTypes(before), openTypes(after)];
  for (const [old, now] of matches) {
    const isCovered = wasOpen(now) && isOpen(old) && !takesWholeType(old) && !takesWholeType(now);
    pair.descend(old.shape.sources, now.shape.sources, isCovered ? { ...pair.usage, stance: 'covered' } : pair.usage);
  }

  const matched = new Set([...matches].flat());
  for (const old of before.filter((alternative) => !matched.has(alternative))) {
    const effect = isOpen(old) ? 'harmless' : 'narrowed';
    pair.report(survivorOf(pair, old.union), effect, `lost the alternative ${nameOf(old)}`);
  }
  for (const now of after.filter((alternative) => !matched.has(alternative))) {
    const place = now.union ?? pair.after.parts[0];
    if (matches.size > 0 && makesAmbiguous(pair, now)) {
      pair.report(place, 'changed', 'became a `oneOf` whose alternatives overlap, so an old value may match two');
    } else pair.report(place, wasOpen(now) ? 'harmless' : 'widened', `gained the alternative ${nameOf(now)}`);
  }
}

function alternativesOf(spec: Spec, whole: Shape): Alternative[] {
  const withBranch = ({ sources }: Shape, branch: Part) => flatten(spec, [...sources, branch]);
  const [head] = whole.parts;
  const types = typesOf(whole) ?? [];
  if (whole.unions.length === 0 && types.length > 1) {
    const branches = types.map((type) => ({ node: ONLY_TYPE.get(type) ?? {}, label: head.label }));
    return branches.map((branch) => ({ shape: withBranch(whole, branch), branch }));
  }

  const queue: Alternative[] = [{ shape: whole, branch: head }];
  for (const { shape } of queue) {
    const [union] = shape.unions;
    if (!union) continue;
    for (const node of union.branches) {
      const branch = { node, label: union.label };
      queue.push({ shape: withBranch(shape, branch), branch, union });
    }
    if (queue.length > MOST_ALTERNATIVES) {
      throw new UnreadableError(`${subjectOf(head.label)} has more than ${MOST_ALTERNATIVES} alternatives`);
    }
  }
  return queue.filter(({ shape }) => shape.unions.length === 0);
}

/** Tests whether one of the alternatives takes every value of another's type, as `string` takes any enum of strings. */
function openTypes(alternatives: Alternative[]): (other: Alternative) => boolean {
  const open = alternatives.filter(takesWholeType).map(({ shape }) => typesOf(shape));
  return ({ shape }) => open.some((types) => !types || typesOf(shape)?.every((type) => includesType(types, type)));
}

function takesWholeType({ shape: { parts, unresolved } }: Alternative): boolean {
  const isNeutral = (key: string) => ['type', 'nullable', 'default', 'oneOf', 'anyOf'].includes(key);
  return unresolved.length === 0 && parts.every(({ node }) => constraintKeys(node).every(isNeutral));
}

/** `oneOf` rejects a value that fits two branches. This one asks only for what a formerly plain schema always had. */
function makesAmbiguous({ before, after }: Pair, { shape, union }: Alternative): boolean {
  if (union?.key !== 'oneOf' || before.unions.length > 0 || keywordOf(after, 'discriminator')) return false;
  const [known, required] = [propertiesOf(before), requiredOf(before)];
  const properties = [...propertiesOf(shape)];
  return (
    properties.length > 0 &&
    properties.every(([name, { schemas }]) => known.has(name) && !schemas.some(({ node }) => valuesOf(node))) &&
    [...requiredOf(shape).keys()].every((name) => required.has(name))
  );
}

function nameOf({ shape, branch }: Alternative): string {
  const name = shape.name ?? asText(branch.node.title);
  if (name) return quote(name);
  const format = asText(keywordOf(shape, 'format'));
  const [field] = Object.keys(branch.node.properties ?? {});
  const detail = format ? ` in format ${quote(format)}` : field ? ` with ${quote(field)}` : '';
  return `of type ${typesOf(shape)?.join(' or ') ?? 'any'}${detail}`;
}

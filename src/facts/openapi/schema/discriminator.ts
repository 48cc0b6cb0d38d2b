import { asNode, asText } from '../../../code/data/values.js';
import type { Spec } from '../../../code/openapi/load.js';
import { nameOfReference } from '../../../code/openapi/references.js';
import { keywordOf, type Shape } from '../../../code/openapi/shape.js';
import { quote, quoteAll } from '../quote.js';
import { type Pair, placeOfKeyword } from './pair.js';

interface Discriminator {
  property: string | undefined;
  /** The reference that each value selects. */
  mapping: Map<string, string>;
  /** The names of the schemas that can be selected. */
  targets: Set<string>;
}

export function compareDiscriminators(pair: Pair): void {
  const [before, after] = [discriminatorOf(pair.before), discriminatorOf(pair.after)];
  if (!before.property && !after.property) return;
  const place = placeOfKeyword(pair, 'discriminator');
  if (!before.property || !after.property) {
    const text = `${after.property ? 'gained' : 'lost'} the discriminator ${quote(after.property ?? before.property ?? '')}`;
    pair.report(place, 'harmless', text);
    return;
  }
  if (before.property !== after.property) {
    pair.report(
      place,
      'changed',
      `changed its discriminator from ${quote(before.property)} to ${quote(after.property)}`,
    );
    return;
  }
  // A subtype inherits its parent's discriminator, but is only ever itself.
  const hasUnion = pair.before.unions.length + pair.after.unions.length > 0;
  if (!hasUnion && pair.after.parts.some(({ label }) => label !== place.label && after.targets.has(label.path))) return;

  // A value that came or went with its branch is reported as that branch.
  const missingFrom = (from: Discriminator, other: Discriminator) =>
    [...from.mapping]
      .filter(
        ([value, target]) => !other.mapping.has(value) && (!hasUnion || other.targets.has(nameOfReference(target))),
      )
      .map(([value]) => value);
  const [lost, gained] = [missingFrom(before, after), missingFrom(after, before)];
  if (lost.length > 0) pair.report(place, 'narrowed', `lost the discriminator value ${quoteAll(lost)}`);
  if (gained.length > 0) pair.report(place, 'widened', `gained the discriminator value ${quoteAll(gained)}`);

  for (const [value, old] of before.mapping) {
    const now = after.mapping.get(value);
    if (!now) continue;
    const [from, to] = [nameOfReference(old), nameOfReference(now)];
    if (from !== to && (after.targets.has(from) || before.targets.has(to))) {
      pair.report(
        place,
        'changed',
        `now maps the discriminator value ${quote(value)} to ${quote(to)}, not ${quote(from)}`,
      );
    } else if (!hasUnion) {
      pair.descend(subtype(pair.specs.before, old), subtype(pair.specs.after, now));
    }
  }
}

/** A branch that the mapping does not mention is selected by its own name. */
function discriminatorOf(shape: Shape): Discriminator {
  const written = keywordOf(shape, 'discriminator');
  const mapping = new Map<string, string>();
  if (written === undefined) return { property: undefined, mapping, targets: new Set() };
  for (const [value, target] of Object.entries(asNode(asNode(written).mapping))) {
    const text = asText(target) ?? '';
    mapping.set(value, /^[\w-]+$/.test(text) ? `#/components/schemas/${text}` : text);
  }
  const targets = new Set([...mapping.values()].map(nameOfReference));
  for (const { $ref } of shape.unions[0]?.branches ?? []) {
    if (typeof $ref !== 'string' || targets.has(nameOfReference($ref))) continue;
    targets.add(nameOfReference($ref));
    mapping.set(nameOfReference($ref), $ref);
  }
  return { property: asText(written) ?? asText(asNode(written).propertyName), mapping, targets };
}

function subtype(spec: Spec, $ref: string) {
  return spec.lookUp($ref) === undefined ? [] : [{ node: { $ref }, label: { path: nameOfReference($ref) } }];
}

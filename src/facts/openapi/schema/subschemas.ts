import { asList, asNode, asText, asTexts, entryOf } from '../../../code/data/values.js';
import { typesOf } from '../../../code/openapi/keywords.js';
import { labelBelow, type Part, partOf } from '../../../code/openapi/part.js';
import { constraintKeys, keywordOf, type Shape } from '../../../code/openapi/shape.js';
import { quote, quoteAll } from '../quote.js';
import { type Effect, type Pair, placeOfKeyword, type Usage } from './pair.js';

/** Keywords whose schema is one more condition, with the step that names it in a path. */
const CONDITIONS = [
  ['additionalProperties', '*'],
  ['unevaluatedProperties', '*'],
  ['unevaluatedItems', '[]'],
  ['propertyNames', '(names)'],
  ['contains', '(contains)'],
  ['contentSchema', '(content)'],
  ['if', '(if)'],
  ['then', '(then)'],
  ['else', '(else)'],
  ['not', '(not)'],
] as const;

export function compareSubschemas(pair: Pair): void {
  compareItems(pair);
  for (const [key, step] of CONDITIONS) compareCondition(pair, key, step);
  compareNamedConditions(pair, 'patternProperties');
  compareNamedConditions(pair, 'dependentSchemas');
  compareDependentRequired(pair);
  for (const key of ['contentMediaType', 'contentEncoding']) {
    const [before, after] = [pair.before, pair.after].map((shape) => asText(keywordOf(shape, key)));
    if (before === after) continue;
    const [from, to] = [before, after].map((value) => (value ? quote(value) : 'none'));
    pair.report(
      placeOfKeyword(pair, key),
      before && after ? 'changed' : 'harmless',
      `changed ${key} from ${from} to ${to}`,
    );
  }
}

export function subschemasOf({ parts }: Shape, key: string, step: string): Part[] {
  return parts
    .filter(({ node }) => node[key] !== undefined)
    .map(({ node, label }) => partOf(node[key], labelBelow(label, step)));
}

/** An item that no keyword describes may be anything. */
function compareItems(pair: Pair): void {
  const shapes = [pair.before, pair.after];
  if (shapes.some((shape) => typesOf(shape)?.includes('array') === false)) return;
  const tuples = shapes.map((shape) => asList(keywordOf(shape, 'prefixItems') ?? keywordOf(shape, 'items')));
  const length = Math.max(...tuples.map((tuple) => tuple.length));
  for (let index = 0; index <= length; index++) {
    const [before = [], after = []] = shapes.map((shape, side) => {
      const step = index < length ? `[${index}]` : '[]';
      const own = tuples[side]?.[index];
      const parts = own === undefined ? subschemasOf(shape, 'items', step) : [];
      return parts.length > 0 ? parts : [partOf(own, labelBelow(shape.parts[0].label, step))];
    });
    pair.descend(before, after);
  }
}

function compareCondition(pair: Pair, key: string, step: string): void {
  const [before = [], after = []] = [pair.before, pair.after].map((shape) =>
    subschemasOf(shape, key, step).filter(({ node }) => node.$ref || node.allOf || constraintKeys(node).length > 0),
  );
  if (before.length + after.length === 0) return;
  const [wasClosed, isClosed] = [pair.before, pair.after].map((shape) => keywordOf(shape, key) === false);
  const report = (effect: Effect, text: string) => pair.report(placeOfKeyword(pair, key), effect, text);

  if (wasClosed !== isClosed && step === '*') {
    // A new property in a response breaks nobody, so neither does the leave to add one.
    if (!isClosed) report('harmless', 'now allows additional properties');
    else report(before.length > 0 ? 'changed' : 'narrowed', 'no longer allows additional properties');
  } else if (before.length === 0) report('narrowed', `gained a condition in ${quote(key)}`);
  else if (after.length === 0) report('widened', `lost its condition in ${quote(key)}`);
  else {
    // Widening what `not` describes narrows the whole, and a change to `if` can do either.
    if (key !== 'not') pair.descend(before, after);
    if (key === 'not' || key === 'if') pair.descend(before, after, negate(pair.usage));
  }
}

function negate(usage: Usage): Usage {
  return usage.stance === 'covered' ? usage : { ...usage, stance: usage.stance ? undefined : 'negated' };
}

function compareNamedConditions(pair: Pair, key: string): void {
  for (const [name, before, after] of entriesOfBoth(pair, key)) {
    const place = placeOfKeyword(pair, key);
    const label = labelBelow(place.label, `(${name})`);
    if (before === undefined) pair.report(place, 'narrowed', `gained ${key} for ${quote(name)}`);
    else if (after === undefined) pair.report(place, 'widened', `lost ${key} for ${quote(name)}`);
    else pair.descend([partOf(before, label)], [partOf(after, label)]);
  }
}

function compareDependentRequired(pair: Pair): void {
  for (const [name, before, after] of entriesOfBoth(pair, 'dependentRequired')) {
    const place = placeOfKeyword(pair, 'dependentRequired');
    const [was, is] = [new Set(asTexts(before)), new Set(asTexts(after))];
    const [added, removed] = [[...is].filter((it) => !was.has(it)), [...was].filter((it) => !is.has(it))];
    if (added.length > 0) pair.report(place, 'narrowed', `now requires ${quoteAll(added)} with ${quote(name)}`);
    if (removed.length > 0)
      pair.report(place, 'widened', `no longer requires ${quoteAll(removed)} with ${quote(name)}`);
  }
}

function entriesOfBoth(pair: Pair, key: string): [name: string, before: unknown, after: unknown][] {
  const [before, after] = [asNode(keywordOf(pair.before, key)), asNode(keywordOf(pair.after, key))];
  return Object.keys({ ...before, ...after }).map((name) => [name, entryOf(before, name), entryOf(after, name)]);
}

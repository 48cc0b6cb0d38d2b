import { asList } from '../../../code/data/values.js';
import { allowedValues, toSet } from '../../../code/openapi/keywords.js';
import { canonical } from '../../../code/openapi/node.js';
import type { Place } from '../../../code/openapi/part.js';
import { keywordOf, placeOf, type Shape } from '../../../code/openapi/shape.js';
import { quote, quoteAll } from '../quote.js';
import { type Effect, type Pair, placeOfKeyword, survivorOf } from './pair.js';

const EXTENSIBLE = 'x-extensible-enum';

export function compareValues(pair: Pair): void {
  const before = allowedValues(pair.specs.before, pair.before);
  const after = allowedValues(pair.specs.after, pair.after);
  const place = () => placeOfValues(pair.after) ?? survivorOf(pair, placeOfValues(pair.before));
  if (before && after) reportDifference(pair, place(), before, after, 'widened');
  else if (after)
    pair.report(place(), 'narrowed', `now allows ${after.size ? `only ${show([...after])}` : 'no value'}`);
  else if (before) pair.report(place(), 'widened', `is no longer limited to ${show([...before]) || 'no value'}`);

  const [known, nowKnown] = [pair.before, pair.after].map((shape) => toSet(asList(keywordOf(shape, EXTENSIBLE))));
  if (known?.size && nowKnown?.size)
    reportDifference(pair, placeOfKeyword(pair, EXTENSIBLE), known, nowKnown, 'harmless');
  compareDefaults(pair);
}

function reportDifference(pair: Pair, place: Place, before: Set<string>, after: Set<string>, ofAdding: Effect): void {
  const removed = [...before].filter((value) => !after.has(value));
  const added = [...after].filter((value) => !before.has(value));
  const name = (values: string[]) => `the enum ${values.length === 1 ? 'value' : 'values'} ${show(values)}`;
  if (removed.length > 0 && added.length > 0 && ofAdding === 'widened') {
    pair.report(place, 'changed', `lost ${name(removed)} and gained ${show(added)}`);
    return;
  }
  if (removed.length > 0) pair.report(place, 'narrowed', `lost ${name(removed)}`);
  if (added.length > 0) pair.report(place, ofAdding, `gained ${name(added)}`);
}

/** A client that leaves a parameter out relies on its default. */
function compareDefaults(pair: Pair): void {
  const [before, after] = [pair.before, pair.after].map((shape) => canonical(keywordOf(shape, 'default') ?? undefined));
  if (before === after) return;
  const isReliedOn = before && pair.usage.encoding === 'parameter' && pair.usage.clientWrites;
  const [from, to] = [before, after].map((value) => (value ? quote(plain(value)) : 'none'));
  pair.report(
    placeOfKeyword(pair, 'default'),
    isReliedOn ? 'changed' : 'harmless',
    `changed default from ${from} to ${to}`,
  );
}

function placeOfValues(shape: Shape): Place | undefined {
  return placeOf(shape, 'enum') ?? placeOf(shape, 'const') ?? shape.valueUnions[0];
}

function show(values: string[]): string {
  return quoteAll(values.map(plain));
}

/** A string keeps its quotes only where it could be taken for a number or a boolean. */
function plain(json: string): string {
  return /^"(?!(-?[\d.]+|true|false)")/.test(json) ? json.slice(1, -1) : json;
}

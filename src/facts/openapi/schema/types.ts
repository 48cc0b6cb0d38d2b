import { asText } from '../spec/node.js';
import { quote } from '../wording.js';
import { breaksClients, type Effect, type Pair, placeOfKeyword, survivorOf } from './pair.js';
import { keywordOf, namedTypes, type Shape } from './shape.js';
import { allowedValues } from './values.js';

/** Each format with those that can hold all of its values. */
const WIDER_FORMATS = new Map([
  ['int32', ['int64', 'bigint', 'double']],
  ['int64', ['bigint', 'double']],
  ['float', ['double']],
  ['uri', ['uri-reference']],
]);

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

/** Says whether the two are still alike enough for their other keywords to be worth comparing. */
export function compareTypes(pair: Pair): boolean {
  const [before, after] = [typesOf(pair.before), typesOf(pair.after)];
  if (Boolean(before) === Boolean(after)) compareNullability(pair);
  if (before?.join() === after?.join()) {
    compareFormats(pair);
    return true;
  }
  if (
    !(before && after) &&
    allowedValues(pair.specs.before, pair.before) &&
    allowedValues(pair.specs.after, pair.after)
  ) {
    return true;
  }
  const [from, to] = [before, after].map((types) => types?.join(' or ') ?? 'any');
  const effect = effectOf(before, after, pair.usage.encoding !== 'json');
  pair.report(placeOfKeyword(pair, 'type'), effect, `changed type from ${from} to ${to}`);
  // What else was lost or gained came with the type, and matters only where that alone would pass as safe.
  return !breaksClients(effect, pair.usage);
}

function effectOf(before: string[] | undefined, after: string[] | undefined, isText: boolean): Effect {
  const covers = (wide: string[] | undefined, narrow: string[] | undefined) =>
    !wide || (isText && wide.includes('string')) || narrow?.every((type) => includesType(wide, type));
  if (covers(after, before)) return covers(before, after) ? 'harmless' : 'widened';
  return covers(before, after) ? 'narrowed' : 'changed';
}

function compareNullability(pair: Pair): void {
  const { before, after } = pair;
  if (after.nullable && !before.nullable) pair.report(after.nullable, 'widened', 'became nullable');
  if (before.nullable && !after.nullable) {
    pair.report(survivorOf(pair, before.nullable), 'narrowed', 'is no longer nullable');
  }
}

function compareFormats(pair: Pair): void {
  const [before, after] = [formatOf(pair.before), formatOf(pair.after)];
  if (before === after) return;
  const covers = (wide?: string, narrow?: string) => !wide || WIDER_FORMATS.get(narrow ?? '')?.includes(wide);
  const effect = covers(after, before) ? 'widened' : covers(before, after) ? 'narrowed' : 'changed';
  const [from, to] = [before, after].map((format) => (format ? quote(format) : 'none'));
  pair.report(placeOfKeyword(pair, 'format'), effect, `changed format from ${from} to ${to}`);
}

/** `password` only tells a form to hide what is typed. */
function formatOf(shape: Shape): string | undefined {
  const format = keywordOf(shape, 'type') === 'file' ? 'binary' : asText(keywordOf(shape, 'format'));
  return format === 'password' || format === '' ? undefined : format;
}

function intersect(a: string[], b: string[]): string[] {
  const shared = [...new Set([...a, ...b])].filter((type) => includesType(a, type) && includesType(b, type));
  return shared.length > 0 ? shared : a;
}

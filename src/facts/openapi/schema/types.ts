import { asText } from '../../../code/data/values.js';
import { allowedValues, includesType, typesOf } from '../../../code/openapi/keywords.js';
import { keywordOf, type Shape } from '../../../code/openapi/shape.js';
import { quote } from '../quote.js';
import { breaksClients, type Effect, type Pair, placeOfKeyword, survivorOf } from './pair.js';

/** Each format with those that can hold all of its values. */
const WIDER_FORMATS = new Map([
  ['int32', ['int64', 'bigint', 'double']],
  ['int64', ['bigint', 'double']],
  ['float', ['double']],
  ['uri', ['uri-reference']],
]);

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

import { asText, type Node } from '../../../code/data/values.js';
import { includesType, typesOf } from '../../../code/openapi/keywords.js';
import { keywordOf, placeOf, type Shape } from '../../../code/openapi/shape.js';
import { quoteAll } from '../quote.js';
import { type Effect, type Pair, placeOfKeyword } from './pair.js';

interface Bound {
  key: string;
  /** The type of the values that it constrains. */
  type: string;
  /** 1 where a higher number is stricter, -1 where a lower one is. */
  sign: 1 | -1;
  exclusiveKey?: string;
  implied?: number;
}

interface Limit {
  value: number;
  exclusive: boolean;
}

const BOUNDS: Bound[] = [
  { key: 'minimum', type: 'integer', sign: 1, exclusiveKey: 'exclusiveMinimum' },
  { key: 'maximum', type: 'integer', sign: -1, exclusiveKey: 'exclusiveMaximum' },
  { key: 'minLength', type: 'string', sign: 1, implied: 0 },
  { key: 'maxLength', type: 'string', sign: -1 },
  { key: 'minItems', type: 'array', sign: 1, implied: 0 },
  { key: 'maxItems', type: 'array', sign: -1 },
  { key: 'minContains', type: 'array', sign: 1, implied: 1 },
  { key: 'maxContains', type: 'array', sign: -1 },
  { key: 'minProperties', type: 'object', sign: 1, implied: 0 },
  { key: 'maxProperties', type: 'object', sign: -1 },
];

const MATCHES_ANYTHING = /^\^?(\.\*|\(\.\*\))?\$?$/;

export function compareBounds(pair: Pair): void {
  const types = [typesOf(pair.before), typesOf(pair.after)];
  const isInteger = types.every((list) => list?.join() === 'integer');
  // Where a type was added or dropped, its bounds came or went with it.
  const wasAndIs = (type: string) => types.every((list) => !list || includesType(list, type)) || hasNowhere(type);
  const hasNowhere = (type: string) => types.every((list) => list && !includesType(list, type));
  const isSentOtherwise = pair.usage.encoding !== 'json';
  for (const bound of BOUNDS) if (isSentOtherwise || wasAndIs(bound.type)) compareBound(pair, bound, isInteger);
  compareMultiples(pair);
  if (isSentOtherwise || wasAndIs('string')) comparePatterns(pair);

  const [wasUnique, isUnique] = [pair.before, pair.after].map((shape) => keywordOf(shape, 'uniqueItems') === true);
  if (wasUnique !== isUnique) {
    const text = isUnique ? 'now needs unique items' : 'no longer needs unique items';
    pair.report(placeOfKeyword(pair, 'uniqueItems'), isUnique ? 'narrowed' : 'widened', text);
  }
}

function compareBound(pair: Pair, bound: Bound, isInteger: boolean): void {
  const [before, after] = [strictestLimit(pair.before, bound), strictestLimit(pair.after, bound)];
  if (!before && !after) return;
  const rank = (limit: Limit | undefined): [number, number] => {
    const value = limit?.value ?? bound.implied;
    if (value === undefined) return [Number.NEGATIVE_INFINITY, 0];
    if (!limit?.exclusive) return [value * bound.sign, 0];
    return isInteger ? [Math.floor(value * bound.sign) + 1, 0] : [value * bound.sign, 1];
  };
  const [[was, wasExclusive], [is, isExclusive]] = [rank(before), rank(after)];
  const stricter = is - was || isExclusive - wasExclusive;
  if (!stricter) return;
  const hasExclusive = bound.exclusiveKey && (after ?? before)?.exclusive;
  const key = hasExclusive && !placeOf(pair.after, bound.key) ? (bound.exclusiveKey ?? bound.key) : bound.key;
  const [from, to] = [before, after].map((limit) => limit && `${limit.value}${limit.exclusive ? ' (exclusive)' : ''}`);
  pair.report(placeOfKeyword(pair, key), stricter > 0 ? 'narrowed' : 'widened', describe(bound.key, from, to));
}

function strictestLimit({ parts }: Shape, bound: Bound): Limit | undefined {
  const limits = parts.flatMap(({ node }) => limitsOf(node, bound));
  return limits.sort((a, b) => (b.value - a.value) * bound.sign || Number(b.exclusive) - Number(a.exclusive))[0];
}

/** `exclusiveMinimum` is a flag on `minimum` up to OpenAPI 3.0, and a number of its own from 3.1. */
function limitsOf(node: Node, { key, exclusiveKey }: Bound): Limit[] {
  const value = node[key];
  const exclusive = exclusiveKey && node[exclusiveKey];
  const limits = typeof value === 'number' ? [{ value, exclusive: exclusive === true }] : [];
  return typeof exclusive === 'number' ? [...limits, { value: exclusive, exclusive: true }] : limits;
}

function compareMultiples(pair: Pair): void {
  const [before, after] = [pair.before, pair.after].map((shape) => asText(keywordOf(shape, 'multipleOf')));
  if (before === after) return;
  const covers = (wide?: string, narrow?: string) => {
    const ratio = Number(narrow) / Number(wide);
    return !wide || (ratio >= 1 && Math.abs(ratio - Math.round(ratio)) < 1e-9);
  };
  const effect = covers(after, before) ? 'widened' : covers(before, after) ? 'narrowed' : 'changed';
  pair.report(placeOfKeyword(pair, 'multipleOf'), effect, describe('multipleOf', before, after));
}

/** Whether one pattern includes another cannot be told, so any new one counts as stricter. Readers rarely check them. */
function comparePatterns(pair: Pair): void {
  const [before, after] = [patternsOf(pair.before), patternsOf(pair.after)];
  const isStricter = after.some((pattern) => !before.includes(pattern));
  if (!isStricter && before.length === after.length) return;
  const effect: Effect = isStricter ? 'narrowed' : 'harmless';
  pair.report(placeOfKeyword(pair, 'pattern'), effect, describe('pattern', quoteAll(before), quoteAll(after)));
}

function patternsOf({ parts }: Shape): string[] {
  const patterns = parts.flatMap(({ node }) => asText(node.pattern) ?? []);
  return [...new Set(patterns)].filter((pattern) => pattern === '^$' || !MATCHES_ANYTHING.test(pattern));
}

function describe(key: string, from: string | undefined, to: string | undefined): string {
  if (!from) return `now has ${key} ${to}`;
  return to ? `changed ${key} from ${from} to ${to}` : `no longer has ${key} ${from}`;
}

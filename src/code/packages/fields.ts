import { UnreadableError } from '../../model/errors.js';
import { isNode, type Node } from '../data/values.js';

/** The parser's own message is left out, as it may quote the file. */
export function parseWith(parse: (text: string) => unknown, text: string, language: string): Node {
  let value: unknown;
  try {
    value = parse(text);
  } catch {
    throw new UnreadableError(`is not valid ${language}`);
  }
  if (!isNode(value)) throw new UnreadableError(`is not a ${language} object`);
  return value;
}

/** The mapping at a path of keys; an empty one where there is anything else. */
export function nodeAt(value: unknown, ...keys: string[]): Node {
  const found = keys.reduce((inner, key) => (isNode(inner) ? inner[key] : undefined), value);
  return isNode(found) ? found : {};
}

export function asNodes(value: unknown): Node[] {
  return Array.isArray(value) ? value.filter(isNode) : [];
}

export function textEntries(value: unknown): [string, string][] {
  return Object.entries(nodeAt(value)).filter((entry): entry is [string, string] => typeof entry[1] === 'string');
}

export function requireText(value: unknown, what: string): string {
  if (typeof value !== 'string' || value === '') throw new UnreadableError(`has an entry without a ${what}`);
  return value;
}

/** Every string in a value, however deeply it is nested. */
export function textsWithin(value: unknown): string[] {
  if (typeof value === 'string') return [value];
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(textsWithin) : [];
}

import { UnreadableError } from '../../model/errors.js';

/** A mapping of a parsed file. Files are often invalid, so nothing about its values is assumed. */
export type Node = Record<string, unknown>;

const EMPTY: Node = Object.freeze({});

export function isNode(value: unknown): value is Node {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function asNode(value: unknown): Node {
  return isNode(value) ? value : EMPTY;
}

export function asList(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}

export function asText(value: unknown): string | undefined {
  return typeof value === 'string' || typeof value === 'number' ? String(value) : undefined;
}

export function asTexts(value: unknown): string[] {
  return asList(value).flatMap((item) => asText(item) ?? []);
}

/** The value under a name that the file's author chose, which may well be `constructor`. */
export function entryOf(container: unknown, name: string): unknown {
  if (typeof container !== 'object' || container === null || !Object.hasOwn(container, name)) return undefined;
  return (container as Node)[name];
}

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
  return asNode(keys.reduce(entryOf, value));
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

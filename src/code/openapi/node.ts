import { memoize } from '../../helpers/lazy.js';
import { isNode, type Node } from '../data/values.js';

/** A place in a document: a mapping, or one of its keys. */
export interface Site {
  node: Node;
  key?: string;
}

/** The same text for equal values, whatever the order of their keys. */
export function canonical(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(canonical).join(',')}]`;
  if (!isNode(value)) return JSON.stringify(value) ?? '';
  const keys = Object.keys(value).sort();
  return `{${keys.map((key) => `${JSON.stringify(key)}:${canonical(value[key])}`).join(',')}}`;
}

/** Numbers objects in the order in which it meets them, for use in map keys. */
export function createNumbering(): (value: object) => number {
  let count = 0;
  return memoize<number, object>(() => count++);
}

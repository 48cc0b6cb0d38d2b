import { parse } from 'jsonc-parser';
import type { Codebase } from '../../codebase.js';

export type Json = Record<string, unknown>;

/** A JSON file that may hold comments; empty where there is none. */
export function readJson(path: string, codebase: Codebase): Promise<Json> {
  return codebase.remember(`json ${path}`, async () => asObject(parse((await codebase.read(path)) ?? '')));
}

export function asObject(value: unknown): Json {
  return typeof value === 'object' && value !== null ? (value as Json) : {};
}

/** Every string in a value, however deeply it is nested. */
export function stringsIn(value: unknown): string[] {
  return typeof value === 'string' ? [value] : Object.values(asObject(value)).flatMap(stringsIn);
}

/** What a table such as `paths` or `exports` maps a key to. The exact key wins, then the longest `*` pattern. */
export function lookUp(table: Json, key: string): string[] {
  if (Object.hasOwn(table, key)) return stringsIn(table[key]);
  for (const pattern of Object.keys(table).sort((a, b) => b.indexOf('*') - a.indexOf('*'))) {
    const [start = '', end] = pattern.split('*');
    if (end === undefined || !key.startsWith(start) || !key.endsWith(end)) continue;
    const middle = key.slice(start.length, key.length - end.length);
    return stringsIn(table[pattern]).map((target) => target.replaceAll('*', () => middle));
  }
  return [];
}

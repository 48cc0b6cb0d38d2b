import { UnreadableError } from '../../../model/errors.js';

export type Table = Record<string, unknown>;

/** The parser's own message is left out, as it may quote the file. */
export function parseWith(parse: (text: string) => unknown, text: string, language: string): Table {
  let value: unknown;
  try {
    value = parse(text);
  } catch {
    throw new UnreadableError(`is not valid ${language}`);
  }
  if (!isTable(value)) throw new UnreadableError(`is not a ${language} object`);
  return value;
}

export function isTable(value: unknown): value is Table {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** The table at a path of keys; an empty one where there is anything else. */
export function tableAt(value: unknown, ...keys: string[]): Table {
  const found = keys.reduce((inner, key) => (isTable(inner) ? inner[key] : undefined), value);
  return isTable(found) ? found : {};
}

export function textOf(value: unknown): string | undefined {
  return typeof value === 'string' ? value : undefined;
}

export function textsOf(value: unknown): string[] {
  return Array.isArray(value) ? value.filter((item) => typeof item === 'string') : [];
}

export function tablesOf(value: unknown): Table[] {
  return Array.isArray(value) ? value.filter(isTable) : [];
}

export function textEntries(value: unknown): [string, string][] {
  return Object.entries(tableAt(value)).filter((entry): entry is [string, string] => typeof entry[1] === 'string');
}

export function requireText(value: unknown, what: string): string {
  if (typeof value !== 'string' || value === '') throw new UnreadableError(`has an entry without a ${what}`);
  return value;
}

/** In a sorted lockfile, a dependency on a name past the last entry shows that the end is missing. */
export function refersPastEnd(entries: string[], references: string[]): boolean {
  const known = new Set(entries);
  const last = entries.at(-1) ?? '';
  return references.some((name) => name > last && !known.has(name));
}

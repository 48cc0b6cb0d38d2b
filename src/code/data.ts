import { cached, lazy } from '../helpers/lazy.js';
import { UnreadableError } from '../model/errors.js';
import { parseJson, parseStrictJson } from './data/json.js';
import { parseEnv, parseProperties } from './data/pairs.js';
import { DataSyntaxError, DEEPEST_NESTING, type Parsed } from './data/parser.js';
import { lineFinder } from './lines.js';

export { DataSyntaxError, DEEPEST_NESTING };

/** Without a bound, a few lines of YAML aliases can stand for billions of values. */
const MOST_VALUES_FROM_ALIASES = 1_000_000;

const FORMATS = [
  ['json', /\.(jsonc?|webmanifest|arb)$/i],
  ['yaml', /\.ya?ml$/i],
  ['toml', /\.toml$/i],
  ['properties', /\.properties$/i],
  ['env', /(^|\/)\.env(\.[\w.-]+)?$(?<!\.([cm]?[jt]s|md|py|php))|\.env$/i],
] as const;

export type DataFormat = (typeof FORMATS)[number][0];

export interface Leaf {
  /** From the top of its document. A list's items are under `'0'`, `'1'` and so on. */
  keys: string[];
  value: unknown;
  /** The line of its key, or of the item in a list. */
  line: number;
  document: number;
}

/** One parsed file. Only YAML has several documents. */
export interface Data extends Parsed {
  path: string;
  text: string;
  /** The first document. */
  value: unknown;
  lineAt(offset: number): number;
  /** The line of the last of these keys that is written in the file, or else 1. */
  lineOf(keys: readonly (string | number)[], document?: number): number;
  /** Every value that is no mapping or list, in all documents, with aliases expanded. Throws UnreadableError. */
  leaves(): Leaf[];
}

interface Position {
  offset: number;
  children?: Map<string, Position>;
}

export function dataFormatOf(path: string): DataFormat | undefined {
  return FORMATS.find(([, pattern]) => pattern.test(path))?.[0];
}

/** Rejects with a DataSyntaxError, which has the line, or with another UnreadableError. */
export async function parseData(path: string, content: string, format = dataFormatOf(path)): Promise<Data> {
  const text = content.replace(/^\ufeff/, '');
  const parsed = await parseAs(format, text);
  const lineAt = lineFinder(text);
  const positions = lazy(() => positionsOf(parsed));
  function lineOf(keys: readonly (string | number)[], document = 0): number {
    let position = positions()[document];
    let offset = 0;
    for (const key of keys) {
      position = position?.children?.get(String(key));
      offset = position?.offset ?? offset;
    }
    return lineAt(offset);
  }
  const leaves = lazy(() => leavesOf(parsed.documents, text.length, lineOf));
  return { ...parsed, path, text, value: parsed.documents[0], lineAt, lineOf, leaves };
}

/** For a reader to whom a missing, unknown or malformed file says nothing. */
export async function tryParseData(
  path: string,
  text: string | undefined,
  format?: DataFormat,
): Promise<Data | undefined> {
  if (text === undefined) return undefined;
  return parseData(path, text, format).catch((error) => {
    if (error instanceof UnreadableError) return undefined;
    throw error;
  });
}

async function parseAs(format: DataFormat | undefined, text: string): Promise<Parsed> {
  if (!format) throw new UnreadableError('not a data file');
  if (format === 'json') return parseJson(text);
  if (format === 'env') return parseEnv(text);
  if (format === 'properties') return parseProperties(text);
  if (format === 'toml') return (await import('./data/toml.js')).parseToml(text);
  try {
    // JSON is YAML too, and is read many times as fast.
    return parseStrictJson(text);
  } catch {
    return (await import('./data/yaml.js')).parseYaml(text);
  }
}

function positionsOf(parsed: Parsed): Position[] {
  const roots = parsed.documents.map((): Position => ({ offset: 0 }));
  parsed.visitEntries((keys, offset, document) => {
    let position = roots[document] ?? { offset };
    for (const key of keys) {
      position.children ??= new Map();
      position = cached(position.children, key, () => ({ offset }));
    }
    return false;
  });
  return roots;
}

function leavesOf(documents: unknown[], size: number, lineOf: Data['lineOf']): Leaf[] {
  const leaves: Leaf[] = [];
  let allowance = size + MOST_VALUES_FROM_ALIASES;
  function walk(value: unknown, keys: string[], document: number): void {
    if (keys.length > DEEPEST_NESTING) throw new UnreadableError(`nested more than ${DEEPEST_NESTING} levels deep`);
    if (allowance-- < 0) throw new UnreadableError(`YAML aliases expand to over ${MOST_VALUES_FROM_ALIASES} values`);
    if (typeof value === 'object' && value !== null && !(value instanceof Date))
      for (const [key, child] of Object.entries(value)) walk(child, [...keys, key], document);
    else if (keys.length > 0) leaves.push({ keys, value, line: lineOf(keys, document), document });
  }
  for (const [document, value] of documents.entries()) walk(value, [], document);
  return leaves;
}

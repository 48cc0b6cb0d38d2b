import { UnreadableError } from '../../../model/errors.js';
import { parseJson } from './json.js';

export const DEEPEST_NESTING = 200;

/** One parsed file. */
export interface Document {
  path: string;
  text: string;
  value: unknown;
  /** Replays the structure with its positions, which the parsed value does not keep. */
  scan(visitor: StructureVisitor): void;
}

export interface StructureVisitor {
  /** A mapping or list opens. */
  enter(): void;
  /** The next entry of the open mapping or list starts. */
  entry(key: string, offset: number): void;
  /** Gives true to end the scan. */
  leave(): boolean;
}

/** Rejects with an UnreadableError that names the line. */
export async function parseDocument(path: string, text: string): Promise<Document> {
  const isJson = /\.json$/i.test(path);
  if (isJson || text.startsWith('{')) {
    try {
      return { path, text, ...(await parseJson(text)) };
    } catch (error) {
      // Outside a .json file, a brace may also open YAML's flow style.
      if (isJson || !(error instanceof UnreadableError)) throw error;
    }
  }
  const { parseYaml } = await import('./yaml.js');
  return { path, text, ...parseYaml(text, DEEPEST_NESTING) };
}

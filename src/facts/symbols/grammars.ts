import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { Language, Parser } from 'web-tree-sitter';
import { lazy } from '../../model/lazy.js';
import { packagePath } from '../../package/paths.js';

const parsers = new Map<string, Promise<Parser>>();

/** Each grammar is loaded once, and only when a file needs it. */
export function loadParser(grammar: string): Promise<Parser> {
  const parser = parsers.get(grammar) ?? createParser(grammar);
  parsers.set(grammar, parser);
  return parser;
}

const startRuntime = lazy(() => Parser.init({ wasmBinary: readWasm('runtime') }));

async function createParser(grammar: string): Promise<Parser> {
  const [, wasm] = await Promise.all([startRuntime(), readWasm(grammar)]);
  return new Parser().setLanguage(await Language.load(wasm));
}

function readWasm(name: string): Uint8Array {
  return gunzipSync(readFileSync(packagePath('dist', 'grammars', `${name}.wasm.gz`)), { chunkSize: 2 ** 21 });
}

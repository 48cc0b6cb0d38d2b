import { Language, Parser } from 'web-tree-sitter';
import { lazy } from '../../helpers/lazy.js';
import { takeTurn } from '../../package/deadline.js';
import { readWasm } from '../../package/wasm.js';

const parsers = new Map<string, Promise<Parser>>();

/** Each grammar is loaded once, and only when a file needs it. */
export async function loadParser(grammar: string): Promise<Parser> {
  const parser = parsers.get(grammar) ?? createParser(grammar);
  parsers.set(grammar, parser);
  await parser;
  await takeTurn();
  return parser;
}

const startRuntime = lazy(() => Parser.init({ wasmBinary: readWasm('grammars', 'runtime') }));

async function createParser(grammar: string): Promise<Parser> {
  const [, wasm] = await Promise.all([startRuntime(), readWasm('grammars', grammar)]);
  return new Parser().setLanguage(await Language.load(wasm));
}

import { Language, Parser } from 'web-tree-sitter';
import { lazy, memoize } from '../../helpers/lazy.js';
import { takeTurn } from '../../package/deadline.js';
import { readWasm } from '../../package/wasm.js';

const startRuntime = lazy(() => Parser.init({ wasmBinary: readWasm('grammars', 'runtime') }));

const parserFor = memoize(async (grammar: string) => {
  const [, wasm] = await Promise.all([startRuntime(), readWasm('grammars', grammar)]);
  return new Parser().setLanguage(await Language.load(wasm));
});

/** Each grammar is loaded once, and only when a file needs it. */
export async function loadParser(grammar: string): Promise<Parser> {
  const parser = await parserFor(grammar);
  await takeTurn();
  return parser;
}

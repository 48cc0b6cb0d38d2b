import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';

const GRAMMARS = ['bash', 'c-sharp', 'cpp', 'go', 'java', 'php', 'python', 'ruby', 'rust', 'tsx', 'typescript'];

/** The grammars are 19 MB as they come and under 2 MB gzipped. */
export default async function copyGrammars(distFolder) {
  const { resolve } = createRequire(import.meta.url);
  const folder = join(distFolder, 'grammars');
  mkdirSync(folder, { recursive: true });
  const sources = [
    ['runtime', 'web-tree-sitter/web-tree-sitter.wasm'],
    ...GRAMMARS.map((name) => [name, `@vscode/tree-sitter-wasm/wasm/tree-sitter-${name}.wasm`]),
  ];
  await Promise.all(
    sources.map(async ([name, source]) => {
      writeFileSync(join(folder, `${name}.wasm.gz`), await promisify(gzip)(readFileSync(resolve(source))));
    }),
  );
  return ['web-tree-sitter', '@vscode/tree-sitter-wasm'];
}

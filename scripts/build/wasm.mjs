import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { crc32, gzipSync } from 'node:zlib';

/** Each language's folder has the name of its grammar. */
const GRAMMARS = readdirSync(join(import.meta.dirname, '..', '..', 'src', 'code', 'languages'), { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .flatMap(({ name }) => (name === 'javascript' ? ['tsx', 'typescript'] : name));

const PARSERS = [
  ['postgres', 'libpg-query', 'wasm/libpg-query.wasm'],
  ['grammars/runtime', 'web-tree-sitter', 'web-tree-sitter.wasm'],
  ...GRAMMARS.map((name) => [`grammars/${name}`, '@vscode/tree-sitter-wasm', `wasm/tree-sitter-${name}.wasm`]),
];

/** The parsers are 20 MB as they come and 2 MB gzipped. Gives the packages that they come from. */
export function copyParsers(dist) {
  const { resolve } = createRequire(import.meta.url);
  for (const [name, source, file] of PARSERS) {
    const wasm = readFileSync(resolve(`${source}/${file}`));
    const target = join(dist, `${name}.wasm.gz`);
    if (existsSync(target) && isGzipOf(wasm, readFileSync(target))) continue;
    mkdirSync(dirname(target), { recursive: true });
    writeFileSync(target, gzipSync(wasm));
  }
  return PARSERS.map(([, source]) => source);
}

/** A gzip file ends with the checksum and the length of its content. */
function isGzipOf(content, gzip) {
  return gzip.length > 8 && gzip.readUInt32LE(gzip.length - 8) === crc32(content);
}

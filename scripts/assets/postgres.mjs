import { readFile, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';

export default async function copyPostgresParser(distFolder) {
  const wasm = await readFile(createRequire(import.meta.url).resolve('libpg-query/wasm/libpg-query.wasm'));
  await writeFile(join(distFolder, 'postgres.wasm.gz'), gzipSync(wasm));
  return ['libpg-query'];
}

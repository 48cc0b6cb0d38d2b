import { readFileSync } from 'node:fs';
import { packagePath } from './paths.js';
import { loadBuiltin } from './v8-flags.js';

let isRead = false;

/** A parser that the build put in `dist`, ready to compile. */
export function readWasm(...path: string[]): Uint8Array {
  isRead = true;
  return loadBuiltin('node:zlib').gunzipSync(readFileSync(`${packagePath('dist', ...path)}.wasm.gz`), {
    chunkSize: 2 ** 21,
  });
}

export function hasReadWasm(): boolean {
  return isRead;
}

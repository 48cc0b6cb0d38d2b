import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { packagePath } from './paths.js';
import { applyWasmFlags } from './wasm-flags.js';

/** A parser that the build put in `dist`, ready to compile. */
export function readWasm(...path: string[]): Uint8Array {
  const bytes = gunzipSync(readFileSync(`${packagePath('dist', ...path)}.wasm.gz`), { chunkSize: 2 ** 21 });
  applyWasmFlags();
  return bytes;
}

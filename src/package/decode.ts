import { readFileSync } from 'node:fs';
import { getBOMEncoding, legacyHookDecode } from '@exodus/bytes/encoding-lite.js';

/** UTF-8, or UTF-16 with a BOM, as text with LF endings. */
export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes).replaceAll('\r\n', '\n');
}

/** A file on disk as text, or undefined where there is none. */
export function readTextFile(path: string): string | undefined {
  try {
    return decodeText(readFileSync(path));
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'ENOENT' || code === 'ENOTDIR') return undefined;
    throw error;
  }
}

export function isUtf16(bytes: Uint8Array | undefined): boolean {
  return bytes !== undefined && getBOMEncoding(bytes)?.startsWith('utf-16') === true;
}

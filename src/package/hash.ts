import type { Hash } from 'node:crypto';
import { loadBuiltin } from './v8-flags.js';

/** `node:crypto` takes milliseconds to load, and a quiet commit hashes nothing. */
export function startHash(): Hash {
  return loadBuiltin('node:crypto').createHash('sha256');
}

export function hashOf(...parts: string[]): string {
  return startHash().update(parts.join('\0')).digest('hex');
}

import type { Hash } from 'node:crypto';

/** `node:crypto` takes milliseconds to load, and a quiet commit hashes nothing. */
export function startHash(): Hash {
  return process.getBuiltinModule('node:crypto').createHash('sha256');
}

export function hashOf(...parts: string[]): string {
  return startHash().update(parts.join('\0')).digest('hex');
}

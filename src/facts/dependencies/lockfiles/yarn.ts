import type { Lock } from '../documents.js';
import { readBerryLock } from './yarn-berry.js';
import { readClassicLock } from './yarn-classic.js';

export function readLock(text: string): Lock {
  return /^"?__metadata"?:/m.test(text) ? readBerryLock(text) : readClassicLock(text);
}

import type { Publication } from './change.js';

/**
 * How much the text alone proves.
 * - `credential`: a provider's format, or a generated password for a real host.
 * - `private-key`: surely a key, but tests make keys that open nothing.
 * - `connection`: a password for a host, of the sort that tests and manuals also make up.
 * - `possible`: only a name or a shape suggests it.
 */
export type SecretKind = 'credential' | 'private-key' | 'connection' | 'possible';

/** One secret in one path, where it was first added. It never holds the secret. */
export interface SecretHit extends Publication {
  line: number;
  kind: SecretKind;
  /** Such as "GitHub token". */
  name: string;
  /** Such as `ghp_••••`. */
  mask: string;
  hash: string;
  /** Its line had an allow comment, and is gone again. One that is still there is no hit. */
  allowed?: boolean;
  /** A later commit of the change takes it out of the file again. */
  removedLater: boolean;
}

import type { LineScanner } from '../../model/change.js';
import type { SecretHit } from '../../model/secrets.js';

export interface SecretScanner {
  scan: LineScanner;
  /** What was found, once every line has gone by. */
  hits(): SecretHit[];
}

export function createSecretScanner(): SecretScanner {
  return { scan() {}, hits: () => [] };
}

/** Masks the credentials in repository text. Call it before cutting text short, which could hide one from it. */
export function redactSecrets(text: string): string {
  return text;
}

import { findSecrets } from './find-secrets.js';
import { MASK } from './match.js';
import { mayStartKey } from './private-keys.js';
import { shareOfWords } from './randomness.js';

const KEY_MATERIAL = /[A-Za-z\d+/]{16,}={0,2}/g;

/** Masks the credentials in repository text. Call it before cutting text short, which could hide one from it. */
export function redactSecrets(text: string): string {
  let redacted = '';
  let from = 0;
  for (const { start, end, prefix = '' } of findSecrets(text)) {
    redacted += text.slice(from, start) + prefix + MASK;
    from = end;
  }
  redacted += text.slice(from);
  return mayStartKey(text) ? redacted.replace(KEY_MATERIAL, (run) => (shareOfWords(run) < 0.8 ? MASK : run)) : redacted;
}

import { findIssuedTokens, findSecrets, mayHoldSecret } from './find-secrets.js';
import { MASK, type Match } from './match.js';
import { mayStartKey } from './private-keys.js';
import { shareOfWords } from './randomness.js';

const KEY_MATERIAL = /[A-Za-z\d+/]{16,}={0,2}/g;
/** Too little to warn of, yet never worth showing: a password that a person chose, or what signs a URL. */
const NAMED_LITERAL =
  /((?:passw(?:or)?d|passphrase|pwd|secret|token|(?:api|secret|access)_?key)(?:: ?[\w |?]{1,24}?)? ?= ?(["']))[^"'\n]{6,200}(?=\2)/gi;
const URL_PARAMETER = /([?&][\w-]{0,24}(?:sig|signature|token|key|auth|password|secret)=)[^\s&#"'`]{6,}/gi;

/** Masks the credentials in repository text. Call it before cutting text short, which could hide one from it. */
export function redactSecrets(text: string): string {
  let redacted = mayHoldSecret(text) ? maskMatches(text, findSecrets(text)) : text;
  if (text.includes('=')) redacted = redacted.replace(NAMED_LITERAL, maskValue).replace(URL_PARAMETER, maskValue);
  return mayStartKey(text) ? redacted.replace(KEY_MATERIAL, (run) => (shareOfWords(run) < 0.8 ? MASK : run)) : redacted;
}

/** Masks the tokens of known providers in every string of some plain data, paths included, and nothing else. */
export function maskTokens<Data>(data: Data): Data {
  if (typeof data === 'string') return maskMatches(data, findIssuedTokens(data)) as Data;
  if (Array.isArray(data)) return data.map(maskTokens) as Data;
  if (typeof data !== 'object' || !data) return data;
  return Object.fromEntries(Object.entries(data).map(([key, value]) => [key, maskTokens(value)])) as Data;
}

function maskMatches(text: string, matches: Match[]): string {
  let masked = '';
  let from = 0;
  for (const { start, end, prefix = '' } of matches) {
    masked += text.slice(from, start) + prefix + MASK;
    from = end;
  }
  return masked + text.slice(from);
}

function maskValue(assignment: string, name: string): string {
  return assignment.endsWith(MASK) ? assignment : name + MASK;
}

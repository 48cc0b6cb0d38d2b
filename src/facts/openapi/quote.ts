import type { Label } from '../../code/openapi/part.js';
import { shortList, truncate } from '../../helpers/text.js';
import { redactSecrets } from '../secrets/index.js';

const LONGEST_QUOTE = 160;

/** Text from a spec, fit for a one-line message. */
export function quote(text: string): string {
  const short = text.length > LONGEST_QUOTE ? truncate(redactSecrets(text), LONGEST_QUOTE) : text;
  return `\`${short.replace(/[\s`]/g, ' ') || '""'}\``;
}

export function quoteAll(texts: string[]): string {
  return shortList(texts.map(quote));
}

export function subjectOf({ scope, path }: Label): string {
  if (scope === undefined) return quote(path);
  if (path === '') return scope;
  return path === '[]' ? `each item of ${scope}` : `${scope} property ${quote(path)}`;
}

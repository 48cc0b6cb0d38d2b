import { redactSecrets } from '../facts/secrets/index.js';
import { truncate } from '../helpers/text.js';
import { inert } from '../report/terminal-text.js';

export const LONGEST_LINE = 2000;
/** The byte order mark is one of them, and any of them could hide inside a marker. */
const INVISIBLE = /[\p{Cf}\p{Cs}]/gu;
const MARKER = /(\[ {0,9}CONTEXT)(?=_(?:START|END))/gi;

/** Any text as one line that holds no secret, no tab and nothing that reads as a marker. */
export function plainLine(text: string): string {
  const visible = inert(redactSecrets(text)).replace(INVISIBLE, (character) =>
    Array.from(character.split(''), (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`).join(''),
  );
  return truncate(visible.replace(MARKER, '$1\\'), LONGEST_LINE);
}

/** Code or prose on one line, cut short only after its secrets are masked. */
export function excerpt(text: string, most: number): string {
  // Some secrets are known by their place in a line, and others only once their lines are joined.
  const joined = redactSecrets(text).replace(/\s+/g, ' ').trim();
  return truncate(redactSecrets(joined), most);
}

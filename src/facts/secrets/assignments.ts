import { lazy } from '../../helpers/lazy.js';
import type { Match } from './match.js';
import { isCredentialName, isPasswordName } from './names.js';
import { identify, looksSecret } from './values.js';

const KEYWORD = /secret|token|pass|pwd|key|auth|credential|_pat\b/i;
const NAME_END = String.raw`(?:${KEYWORD.source})[\w.-]{0,24}(?![\w.-])(?:\\?["'\x60])?[\])]?`;
const TYPE = String.raw`(?:: ?[\w&<>?[\]|. ']{2,24}?| string|\[\d*\])`;
/** `=`, `:`, `:=`, `=>`, a shell default, an XML element or attribute. */
const ASSIGNS = String.raw`(?:${TYPE}?\s{0,40}(?::=|=>|\??=)|\s{0,40}:-?|>|\s{1,40}value[=:])\s{0,40}`;
/** A call's argument or a fallback, which only a quoted value makes clear. */
const PASSES = String.raw`(?:[,(]|\s{0,2}(?:\|\||\?\?|\?:)| or|, ?default ?[=:]|\s)\s{0,40}(?=[bru@]?["'\x60])`;
/** `--token VALUE`, `ENV TOKEN VALUE` and `.netrc`. */
const FOLLOWS = String.raw`(?<=(?:--|ENV |configure set | (?=password ))[\w-]{3,60}) `;
const QUOTED = String.raw`[bru@]?\\?["'\x60](?:Bearer |Basic |Token )?([^\s"'\x60\\]{8,})(?=\\?["'\x60])`;
const BARE = String.raw`(?:Bearer |Basic |Token )?([^\s"'\x60\\,;&<>(){}[\]]{8,})`;
const assignment = lazy(
  () => new RegExp(`(${NAME_END})(?:${ASSIGNS}|${PASSES}|${FOLLOWS})(?:${QUOTED}|${BARE})`, 'gi'),
);

/** Random-looking values that are given to credential-like names. */
export function findAssignments(text: string): Match[] {
  if (!KEYWORD.test(text)) return [];
  const matches: Match[] = [];
  const pattern = assignment();
  for (let found = pattern.exec(text); found; found = pattern.exec(text)) {
    const { 0: all, 1: nameEnd = '', 2: quoted, 3: bare = '', index } = found;
    const value = quoted ?? bare;
    const end = index + all.length;
    const name = startOfName(text, index) + (/^[\w.-]*/.exec(nameEnd)?.[0] ?? '');
    const isExpression = quoted === undefined && /[([{]/.test(text.charAt(end));
    if (isExpression || !isCredentialName(name) || !looksSecret(value, isPasswordName(name), quoted !== undefined)) {
      // The value may end in the next name: `secret = env.SECRET || '…'`.
      pattern.lastIndex = end - Math.min(value.length, 32);
      continue;
    }
    matches.push({ start: end - value.length, end, ...identify(name, value) });
  }
  return matches;
}

function startOfName(text: string, index: number): string {
  let start = index;
  while (start > index - 48 && /[\w.-]/.test(text.charAt(start - 1))) start--;
  return text.slice(text[start - 1] === '\\' ? start + 1 : start, index);
}

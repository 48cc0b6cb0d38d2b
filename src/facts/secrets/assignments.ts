import { lazy } from '../../model/lazy.js';
import { NAMED_FORMATS } from './formats/named.js';
import type { Match } from './match.js';
import { isCredentialName, isPasswordName, snakeCase } from './names.js';
import { isPlaceholder, isStockPassword, isTemplate } from './placeholders.js';
import { isRandom } from './randomness.js';

const KEYWORD = /secret|token|pass|pwd|key|auth|credential|_pat\b/i;
const NAME_END = String.raw`(?:${KEYWORD.source})[\w.-]{0,24}(?![\w.-])(?:\\?["'\x60])?[\])]?`;
const TYPE = String.raw`(?:: ?[\w&<>?[\]|. ']{2,24}?| string|\[\d*\])`;
/** `=`, `:`, `:=`, `=>`, a shell default, an XML element or attribute. */
const ASSIGNS = String.raw`(?:${TYPE}?\s{0,40}(?::=|=>|\??=)|\s{0,40}:-?|>|\s{1,40}value[=:])\s{0,40}`;
/** A call's argument or a fallback, which only a quoted value makes clear. */
const PASSES = String.raw`(?:[,(]|\s{0,2}(?:\|\||\?\?|\?:)| or|, ?default ?[=:]|\s)\s{0,40}(?=[bru@]?["'\x60])`;
/** `--token VALUE`, `ENV TOKEN VALUE` and `.netrc`. */
const FOLLOWS = String.raw`(?<=(?:--|ENV | (?=password ))[\w-]{3,60}) `;
const QUOTED = String.raw`[bru@]?\\?["'\x60](?:Bearer |Basic |Token )?([^\s"'\x60\\]{8,})(?=\\?["'\x60])`;
const BARE = String.raw`(?:Bearer |Basic |Token )?([^\s"'\x60\\,;&<>(){}[\]]{8,})`;
const assignment = lazy(
  () => new RegExp(`(${NAME_END})(?:${ASSIGNS}|${PASSES}|${FOLLOWS})(?:${QUOTED}|${BARE})`, 'gi'),
);

/** Text that is random, yet opens nothing: hashes, ciphertext, references, public keys and addresses. */
const NOT_A_SECRET =
  /^(?:\$(?:2[abxy]?|\d|argon2\w*|scrypt|pbkdf2[\w-]*|apr1|y)\$|(?:sha\d+|md5|pbkdf2\w*|h1)[-:$]|\{\w+\}|(?:ENC|EJ)[[(]|encrypted:|vault:|arn:|urn:|\w+:\/\/|[.~]?\/[a-z\d._-]+\/[a-z.]|pk[_.-]|pub[_-]?(?:key-)?[a-f\d]{32}|phc_|sb_publishable_|rzp_|0x[\da-fA-F]{40}$|ssh-|age1|AgA|AgB|AgC|(?:tok|pi|pm|cus|price|prod|sub|acct|seti)_)/;
/** A member of an object, a file or an address. */
const DOTTED_NAME = /^[!@$]?[A-Za-z_][\w$-]{0,24}(?:(?:[?!]?\.|::|->|@)[A-Za-z_][\w$-]{0,24})+!?$/;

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
    const words = snakeCase(name);
    const format = NAMED_FORMATS.find(([, variable, shape]) => shape.test(value) && variable.test(words));
    matches.push({
      start: end - value.length,
      end,
      name: format?.[0] ?? `Random-looking value for ${name.replace(/^-+/, '')}`,
      kind: format ? 'credential' : 'possible',
    });
  }
  return matches;
}

function startOfName(text: string, index: number): string {
  let start = index;
  while (start > index - 48 && /[\w.-]/.test(text.charAt(start - 1))) start--;
  return text.slice(text[start - 1] === '\\' ? start + 1 : start, index);
}

function looksSecret(value: string, isPassword: boolean, isQuoted: boolean): boolean {
  if (value.length < (isPassword ? 10 : 16) || value.length > 2048 || /[^!-~]/.test(value)) return false;
  if (!mixesCharacters(value)) return false;
  if (NOT_A_SECRET.test(value) || DOTTED_NAME.test(value) || isTemplate(value)) return false;
  // Operators make it an expression, and brackets with quantifiers a pattern.
  if (isQuoted ? /\[\^?\w-\w|\(\?/.test(value) : /=[^=]|\|\||\?.*:/.test(value)) return false;
  return isRandom(value) && !isPlaceholder(value) && !(value.length < 32 && isStockPassword(value));
}

/** Letters with digits, or so many capitals that no name or foreign phrase would have them. */
function mixesCharacters(value: string): boolean {
  if (/\d/.test(value)) return /[a-z]/i.test(value) && !/a1b2c3|1a2b3c/i.test(value);
  const capitals = value.replace(/[^A-Z]/g, '').length / value.length;
  return value.length >= 20 && capitals > 0.27 && capitals < 0.75;
}

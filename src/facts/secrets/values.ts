import { NAMED_FORMATS } from './formats/named.js';
import type { Match } from './match.js';
import { snakeCase } from './names.js';
import { isPlaceholder, isStockPassword, isTemplate } from './placeholders.js';
import { isRandom } from './randomness.js';
import { findTokens } from './tokens.js';

/** Text that is random, yet opens nothing: hashes, ciphertext, references, public keys and addresses. */
const NOT_A_SECRET =
  /^(?:\$(?:2[abxy]?|\d|argon2\w*|scrypt|pbkdf2[\w-]*|apr1|y)\$|(?:sha\d+|md5|pbkdf2\w*|h1)[-:$]|\{\w+\}|(?:ENC|EJ)[[(]|encrypted:|vault:|arn:|urn:|\w+:\/\/|[.~]?\/[a-z\d._-]+\/[a-z.]|pk[_.-]|pub[_-]?(?:key-)?[a-f\d]{32}|phc_|sb_publishable_|rzp_|0x[\da-fA-F]{40}$|ssh-|age1|RW[A-Za-z\d+/]{54}$|AgA|AgB|AgC|(?:tok|pi|pm|cus|price|prod|sub|acct|seti)_)/;
/** A member of an object, a file or an address. */
const DOTTED_NAME = /^[!@$]?[A-Za-z_][\w$-]{0,24}(?:(?:[?!]?\.|::|->|@)[A-Za-z_][\w$-]{0,24})+!?$/;
/** A package with its version or a module's path, whose name may well hold `token` or `auth`: `jjwt-impl:0.12.6`. */
const COORDINATE =
  /^[a-z][\w./-]{0,80}(?::[a-z][\w.-]{0,60})?[:@][v^~]?\d{1,8}(?:\.\d{1,8}|[.+-]\w{1,12})+(?::\w+|@\w+)?$/i;
/** Short words and numbers with signs between them, such as a rate limit or a date format. */
const NOTATION = /^(?:(?:[a-z]{1,8}|[A-Z]{1,8}|\d{1,4})[/,:;|. ]+){3,}\w{0,8}$/;

/** What a random-looking value is, as far as its name and shape tell. */
export function identify(name: string, value: string): Pick<Match, 'name' | 'kind'> {
  const words = snakeCase(name);
  const format = NAMED_FORMATS.find(([, variable, shape]) => shape.test(value) && variable.test(words));
  if (format) return { name: format[0], kind: 'credential' };
  // Kubernetes, Docker and HTTP's basic scheme keep credentials in base64.
  const decoded = Buffer.from(value, 'base64').toString('latin1');
  if (/^[!-~]+\n?$/.test(decoded)) {
    const [token] = findTokens(decoded);
    if (token) return { name: `${token.name} in base64`, kind: token.kind };
    const password = decoded.slice(decoded.indexOf(':') + 1);
    const isStock = isStockPassword(password) && /[a-z]/i.test(password);
    if (isStock || /example|change|replace/i.test(decoded)) return { name, kind: 'harmless' };
  }
  return { name: `Random-looking value for ${name.replace(/^-+/, '')}`, kind: 'possible' };
}

export function looksSecret(value: string, isPassword: boolean, isQuoted: boolean): boolean {
  if (value.length < (isPassword ? 10 : 16) || value.length > 2048 || /[^!-~]/.test(value)) return false;
  if (!mixesCharacters(value)) return false;
  if (NOT_A_SECRET.test(value) || DOTTED_NAME.test(value) || NOTATION.test(value) || isTemplate(value)) return false;
  if (COORDINATE.test(value)) return false;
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

import { withoutPatterns } from './randomness.js';

const SAYS_SO =
  /example|placeholder|redacted|change[_-]?(?:me|this)|replace[_-]?(?:me|this)|not_?a?_?real|insecure|x{8}|\*{4}|•|…|\.\.\./i;
const FILLER = /deadbeef|dummy|sample|secret|token|fake|mock|test|your|here|qwerty|asdf/gi;

/** The beginnings of keys that providers print in their manuals or build into their emulators. */
const DOCUMENTED = [
  '4eC39HqLyjWDarjt', // Stripe
  'BQokikJOvBiI2HlW',
  '26PHem9AhJZvU623',
  'Eby8vdM02xNOcqFl', // Azurite
  'C2y6yDjf5/R+ob0N', // Cosmos DB emulator
  '16C7e42F292c6912E771', // GitHub
  '1B4a2e77838347a7E420',
  'AAHdqTcvCH1vGWJx', // Telegram
  'ABC-DEF1234ghIkl',
  'SyDdI0hCZtE6vySj',
  'SyDaGmWKa4JsXZ-H', // Google
  'SflKxwRJSMeKKF2Q', // jwt.io
  'TJVA95OrM7E2cBab',
  'KMUFsIDTnFmyG3nM',
  'QWxhZGRpbjpvcGVu', // RFC 7617
  '2YotnFZFEjr1zCsi', // RFC 6749
  'tGzv3JOkF0XG5Qx2',
  '7Fjfp0ZBr1KtDRbn',
  'czZCaGRSa3F0Mzpn',
  '6LeIxAcTAAAAA', // reCAPTCHA's test keys
  'N7UND0UgjKTVK-Uo', // Supabase's local stack
  'JBSWY3DPEHPK3PXP', // Google Authenticator
  '123e4567-e89b-12d3', // The usual sample UUIDs
  '550e8400-e29b-41d4',
];

/** Whether the part of a token that should be random was typed by a person or copied from a manual. */
export function isPlaceholder(value: string): boolean {
  if (SAYS_SO.test(value) || DOCUMENTED.some((key) => value.includes(key))) return true;
  if (isMostlyOneCharacter(value)) return true;
  const rest = withoutPatterns(value.replace(FILLER, '').replace(/[-_.:/]/g, ''));
  return rest.length < Math.min(value.length / 2, 16) || new Set(rest).size < Math.min(rest.length / 2, 7);
}

/** As in `1x2x3x4x`. */
function isMostlyOneCharacter(value: string): boolean {
  if (value.length < 20) return false;
  return [value.charAt(8), value.charAt(9)].some((sign) => value.split(sign).length > value.length * 0.48);
}

/** `${NAME}`, `$NAME`, `{{ name }}`, `<name>`, `[name]`, `%s`, `#{name}` and the like. */
export function isTemplate(value: string): boolean {
  return /^[$%<[{(:]\(?[A-Za-z_]+[\W\d]*$|^\$[A-Z_\d]+$|[$#%]\{|[$%]\(\w+\)|\{\{|\{[\w.]*\}|<[\w -]+>|^\[.*\]$|%[sv]$|^__.*__$/.test(
    value,
  );
}

const STOCK_WORDS =
  /pass(?:word|wd|phrase)?|pwd?|secret|secure|strong|super|change|this|your|some|very|real|test(?:ing)?|demo|dummy|fake|sample|example|admin|root|user(?:name)?|guest|local|dev(?:elopment)?|default|postgres(?:ql)?|mysql|mariadb|mongo(?:db)?|redis|rabbit(?:mq)?|elastic|minio|oracle|docker|database|token|access|key|api|app|hunter|letmein|qwerty|foo|bar|baz|here|abc|xyz|new|the|my|me|db|it|x+/g;
const LEET: Record<string, string> = { 0: 'o', 1: 'i', 3: 'e', 4: 'a', 5: 's', '@': 'a', $: 's' };

/** Whether a password is made only of the words that manuals and local set-ups use: `mysecret1`, `P@ssw0rd!`. */
export function isStockPassword(password: string): boolean {
  const lower = password.toLowerCase();
  const spelled = lower.replace(/[01345@$](?=[01345@$]?[a-z])/g, (sign) => LEET[sign] ?? sign);
  return [lower, spelled].some((text) => text.replace(STOCK_WORDS, '').replace(/[^a-z]/g, '').length < 2);
}

import { NAMED_FORMATS } from './formats/named.js';

const CREDENTIAL =
  /(?:secret|token|passw(?:or)?d|passphrase|(?:^|_)(?:pass|pwd|pat|auth|creds|credentials?|authorization|bearer)|(?:api|access|secret|private|priv|signing|sign|encryption|encrypt|crypto|cipher|aes|hmac|jwt|master|admin|licen[cs]e|auth|app|application|client|account|subscription|service|server|session|shared|storage|routing|integration|deploy|webhook|sdk)_?key)(?:_(?:base|base64|b64|hex|value|string|str|prod|production|live|staging|dev|old|new|v?\d+))?$/;
const SETTING_KEY = /^[A-Z\d_]+_KEY$/;
const NOT_A_CREDENTIAL =
  /(?:^|_)(?:public|pub|publishable|anon|example|sample|dummy|fake|mock|hashed|encrypted|docsearch)_|(?:^|_)(?:site|search(?:_only)?|hash|csrf|xsrf|authenticity|page|next|continuation|pagination|sync|cancel|cancellation|cache|idempotency|partition|sort|foreign|object|gpg|pgp|minisign|host|verification|design)_(?:api_?)?(?:key|token)$|(?:^|_)signingkey$/;
/** Bundlers copy these variables into the page that every visitor gets. */
const SENT_TO_BROWSERS = /^(?:vite|react_app|gatsby|vue_app)_(?!.*(?:secret|passw|private))/;

/** `stripe.apiKey`, `X-Api-Key` and `STRIPE_API_KEY` all end in `api_key`. */
export function snakeCase(name: string): string {
  return name
    .replace(/([a-z\d])([A-Z])/g, '$1_$2')
    .replace(/[.-]+/g, '_')
    .toLowerCase();
}

export function isCredentialName(name: string): boolean {
  const words = snakeCase(name);
  const suggestsOne = CREDENTIAL.test(words) || SETTING_KEY.test(name) || isProvidersKey(words);
  return suggestsOne && !NOT_A_CREDENTIAL.test(words) && !SENT_TO_BROWSERS.test(words);
}

export function isPasswordName(name: string): boolean {
  return /pass(?:word|wd|phrase)?$|pwd$/i.test(name);
}

/** As in `datadogKey`. Any other `…Key` is far more often the key of a map. */
function isProvidersKey(words: string): boolean {
  return words.endsWith('_key') && NAMED_FORMATS.some(([, variable]) => variable.test(words));
}

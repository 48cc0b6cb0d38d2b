import type { Match } from './match.js';
import { isPlaceholder, isStockPassword, isTemplate } from './placeholders.js';
import { isRandom } from './randomness.js';

/** People leave `@`, `#` and `?` unescaped in passwords; the last `@` before the path ends one. */
const URL_LOGIN =
  /:\/\/([^\s:/?#'"`\\]{0,128}):([^\s/'"`<>\\]{1,256}?)@(?![^\s/?'"`,;<]{0,128}@)([\w.${}[\]<>%-]{1,255})/g;
/** Go's MySQL driver and Oracle's thin one. */
const DRIVER_LOGIN =
  /(?:(?<![\w.-])([\w.-]{1,64}):|oracle:thin:(\w{1,64})\/)([^\s/:'"`]{1,128})@(?:tcp\(|\/\/)([\w.-]+)/g;
/** ADO.NET, ODBC, libpq and JDBC: the password is one setting among others. */
const SETTING = /(?<=[;?&, '"])(?:password|pwd)=([^\s;&'"`,]{1,256})/gi;
const SETTING_HOST =
  /(?:\b(?:server|host|data source|address)=(?:tcp:)?|\b(?:jdbc:\w+|postgres(?:ql)?|mysql|sqlserver):\/\/)([\w.${}()-]+)/i;

/** Code hosts and Gemfury take a token in the place of the user's name. */
const URL_TOKEN = /:\/\/([\w-]{20,256})(?::|:x-oauth-basic)?@([\w.-]{1,255})/g;
const TAKES_TOKEN = /(?:^|\.)(?:github\.com|githubusercontent\.com|dev\.azure\.com|visualstudio\.com|fury\.io)$/;

const LOCAL_HOST = /^(?:[^.]*|127\..*|0\.0\.0\.0|.*\.(?:localhost|docker\.internal))$|[${}<>%]/i;
const SAMPLE_HOST =
  /(?:^|[.-])(?:example|sample|your[\w-]*|my-?(?:host|server|domain|company|site|db)|host(?:name)?|domain|foo|bar|x{3,})(?:[.-]|$)|\.(?:test|invalid|local|tld)$|^(?:192\.0\.2|198\.51\.100|203\.0\.113|1\.2\.3)\./i;

/** Passwords in URLs and connection strings. */
export function findConnections(text: string): Match[] {
  const matches: Match[] = [];
  const add = (end: number, user: string, password: string, host: string) => {
    const kind = judgeLogin(user, password, host);
    if (kind) matches.push({ start: end - password.length, end, name: 'Connection string with a password', kind });
  };
  if (text.includes('@') && text.includes(':')) {
    for (const { 0: all, 1: user = '', 2: password = '', 3: host = '', index } of text.includes('://')
      ? text.matchAll(URL_LOGIN)
      : []) {
      add(index + all.lastIndexOf('@'), user, password, host);
    }
    if (text.includes('@tcp(') || text.includes(':thin:')) {
      for (const { 0: all, 1: user, 2: schema, 3: password = '', 4: host = '', index } of text.matchAll(DRIVER_LOGIN)) {
        add(index + all.lastIndexOf('@'), user ?? schema ?? '', password, host);
      }
    }
  }
  if (text.includes('@') && text.includes('://')) {
    for (const { 1: token = '', 2: host = '', index } of text.matchAll(URL_TOKEN)) {
      if (!isRandom(token)) continue;
      const kind = TAKES_TOKEN.test(host) && !isPlaceholder(token) ? 'credential' : 'harmless';
      matches.push({ start: index + 3, end: index + 3 + token.length, name: 'Token in a URL', kind });
    }
  }
  if (/(?:password|pwd)=/i.test(text)) {
    for (const { 0: all, 1: password = '', index } of text.matchAll(SETTING)) {
      const host = SETTING_HOST.exec(text.slice(Math.max(0, index - 300), index + 300))?.[1];
      // With spaces and commas between them, the settings are a call's keyword arguments.
      const isArgument = /(?:, |,)$/.test(text.slice(Math.max(0, index - 2), index)) || /^[\w.]+[([)]/.test(password);
      if (host && !isArgument) add(index + all.length, '', password, host);
    }
  }
  return matches;
}

function judgeLogin(user: string, written: string, host: string): Match['kind'] | undefined {
  const password = written.replace(/%([\da-f]{2})/gi, (_, code) => String.fromCharCode(Number.parseInt(code, 16)));
  if (host === 'sha256' || isTemplate(password) || isTemplate(written)) return undefined;
  if (
    password === user ||
    password.length < 6 ||
    /^(?:x-oauth-basic|pserver:.*)$/.test(password) ||
    isPlaceholder(password)
  ) {
    return 'harmless';
  }
  if (/^[A-Z]+(?:_[A-Z]+)+$/.test(password)) return 'harmless';
  const isStock = isStockPassword(password);
  const isGenerated = !isStock && password.length >= 10 && isRandom(password);
  const isElaborate = password.length >= 12 && [/\d/, /[a-z]/, /[A-Z]/].every((sort) => sort.test(password));
  if (LOCAL_HOST.test(host)) return isGenerated && password.length >= 16 ? 'possible' : 'harmless';
  if (SAMPLE_HOST.test(host)) {
    if (isGenerated) return 'connection';
    return isElaborate && !isStock ? 'possible' : 'harmless';
  }
  if (isGenerated) return 'credential';
  if (isStock) return isElaborate ? 'possible' : 'harmless';
  return /\d/.test(password) && /[a-z]/i.test(password) ? 'connection' : 'possible';
}

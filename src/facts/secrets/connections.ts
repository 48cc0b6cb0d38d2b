import type { Match } from './match.js';
import { isPlaceholder, isStockPassword, isTemplate } from './placeholders.js';
import { isRandom } from './randomness.js';

/** People leave `@`, `#` and `?` unescaped in passwords; the last `@` before the path ends one. */
const URL_LOGIN =
  /:\/\/([^\s:/?#'"`\\]{0,128}):([^\s/'"`<>\\]{1,256}?)@(?![^\s/?'"`,;<]{0,128}@)([\w.${}[\]<>%-]{1,255})/g;
/** Go's MySQL driver and Oracle's thin one. */
const DRIVER_LOGIN = /(?<![\w.-])([\w.-]{1,64})(?::|(?<=:thin:\w+)\/)([^\s/:'"`]{1,128})@(?:tcp\(|\/\/)([\w.-]+)/g;
/** ADO.NET, ODBC, libpq and JDBC: the password is one setting among others. */
const SETTING = /(?<=[;?&, '"])(?:password|pwd)=([^\s;&'"`,]{1,256})/gi;
const ANY_SETTING = /(?:password|pwd)=/i;
const SETTING_HOST =
  /(?:\b(?:server|host|data source|address)=(?:tcp:)?|\b(?:jdbc:\w+|postgres(?:ql)?|mysql|sqlserver):\/\/)([\w.${}()-]+)/i;
const CURL_LOGIN = /(?:^|\s)(?:-[sSLfkv]*u ?|--(?:proxy-)?user[ =])["']?([^\s:'"]{0,128}):([^\s'"`]{1,256})/g;

/** Code hosts and Gemfury take a token in the place of the user's name. */
const URL_TOKEN = /:\/\/([\w-]{20,256})(?::|:x-oauth-basic)?@([\w.-]{1,255})/g;
const TAKES_TOKEN = /(?:^|\.)(?:github\.com|githubusercontent\.com|dev\.azure\.com|visualstudio\.com|fury\.io)$/;

const LOCAL_HOST = /^(?:[^.]*|127\..*|0\.0\.0\.0|.*\.(?:localhost|docker\.internal))$|[${}<>%]/i;
const SAMPLE_HOST =
  /(?:^|[.-])(?:example|sample|your[\w-]*|my-?(?:host|server|domain|company|site|db)|host(?:name)?|domain|foo|bar|x{3,})(?:[.-]|$)|\.(?:test|invalid|local|tld)$|^(?:192\.0\.2|198\.51\.100|203\.0\.113|1\.2\.3)\./i;

/** A password, where it ends in the text, and what it is for. */
type Login = [end: number, user: string, password: string, host: string];

/** Passwords in URLs, connection strings and curl commands. */
export function findConnections(text: string): Match[] {
  const hasAt = text.includes('@');
  const hasUrl = text.includes('://');
  const logins: Login[] = [];
  if (hasAt && hasUrl) logins.push(...loginsIn(text, URL_LOGIN));
  if (hasAt && (text.includes('@tcp(') || text.includes(':thin:'))) logins.push(...loginsIn(text, DRIVER_LOGIN));
  if (ANY_SETTING.test(text)) logins.push(...loginsInSettings(text));
  if (text.includes('curl ')) logins.push(...loginsOfCurl(text));
  const matches = hasAt && hasUrl ? findTokensInUrls(text) : [];
  for (const [end, user, password, host] of logins) {
    const kind = judgeLogin(user, password, host);
    if (kind) matches.push({ start: end - password.length, end, name: 'Connection string with a password', kind });
  }
  return matches;
}

function loginsIn(text: string, pattern: RegExp): Login[] {
  return Array.from(text.matchAll(pattern), ({ 0: all, 1: user = '', 2: password = '', 3: host = '', index }) => [
    index + all.lastIndexOf('@'),
    user,
    password,
    host,
  ]);
}

function loginsInSettings(text: string): Login[] {
  return [...text.matchAll(SETTING)].flatMap(({ 0: all, 1: password = '', index }): Login[] => {
    // With spaces and commas between them, the settings are a call's keyword arguments.
    if (/, ?$/.test(text.slice(Math.max(0, index - 2), index)) || /^[\w.]+[([)]/.test(password)) return [];
    const host = SETTING_HOST.exec(text.slice(Math.max(0, index - 300), index + 300))?.[1];
    return host ? [[index + all.length, '', password, host]] : [];
  });
}

/** The command often runs on over several lines, so its host is left unknown. */
function loginsOfCurl(text: string): Login[] {
  return Array.from(text.matchAll(CURL_LOGIN), ({ 0: all, 1: user = '', 2: password = '', index }) => [
    index + all.length,
    user,
    password,
    '',
  ]);
}

function findTokensInUrls(text: string): Match[] {
  return [...text.matchAll(URL_TOKEN)].flatMap(({ 1: token = '', 2: host = '', index }) => {
    if (!isRandom(token)) return [];
    const kind = TAKES_TOKEN.test(host) && !isPlaceholder(token) ? 'credential' : 'harmless';
    return { start: index + 3, end: index + 3 + token.length, name: 'Token in a URL', kind };
  });
}

function judgeLogin(user: string, written: string, host: string): Match['kind'] | undefined {
  const password = written.replace(/%([\da-f]{2})/gi, (_, code) => String.fromCharCode(Number.parseInt(code, 16)));
  if (host === 'sha256' || isTemplate(password) || isTemplate(written)) return undefined;
  const isNoSecret = /^(?:x-oauth-basic|pserver:.*|[A-Z]+(?:_[A-Z]+)+)$/.test(password);
  if (isNoSecret || password === user || password.length < 6 || isPlaceholder(password)) return 'harmless';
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

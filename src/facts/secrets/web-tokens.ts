import type { Match } from './match.js';
import { isPlaceholder } from './placeholders.js';

const WEB_TOKEN = /(?<![\w-])eyJ[\w-]{10,}\.(eyJ[\w-]{10,})\.([\w-]{20,})/g;

/** Signed JSON web tokens. Their claims tell a key to a whole database from a public or sample one. */
export function findWebTokens(text: string): Match[] {
  if (!text.includes('.eyJ')) return [];
  return Array.from(text.matchAll(WEB_TOKEN), ({ 0: token, 1: payload = '', 2: signature = '', index }): Match => {
    const claims = Buffer.from(payload, 'base64url').toString();
    const found = { start: index, end: index + token.length, name: 'JSON web token', prefix: 'eyJ' };
    if (isPlaceholder(signature) || /"(?:anon|supabase-demo|John Doe|1234567890)"/.test(claims)) {
      return { ...found, kind: 'harmless' };
    }
    if (claims.includes('"service_role"')) return { ...found, name: 'Supabase service key', kind: 'credential' };
    return { ...found, kind: 'possible' };
  });
}

import type { Hunk } from '../../model/change.js';
import { findSecrets } from './find-secrets.js';
import type { Match } from './match.js';
import { isCredentialName } from './names.js';
import { isPlaceholder, isStockPassword } from './placeholders.js';
import { looksSecret } from './values.js';

const ENCODED_ENTRY = /^\s+["']?([\w.-]+)["']?: ["']?([A-Za-z\d+/]{12,}={0,2})["']?,?\s*(?:#.*)?$/;
const KIND = /^[\s-]*"?kind"?: ["']?(\w+)/;
const DATA = /^\s*"?data"?:/;
const NEARBY_LINES = 200;
const DOCKER_LOGIN = /"(password|auth|identitytoken)": ?"([^"]+)"/g;
/** Keys that a Secret holds beside its secrets. */
const NO_SECRET = /(?:user(?:name)?|id|host|name|region|bucket|email|version|\.crt|\.pub)$/i;

/** Whether a file is worth asking `findInSecret` about. */
export function mayBeManifest(path: string): boolean {
  return /\.(?:ya?ml|json)$/i.test(path);
}

/** A value under `data` in a Kubernetes Secret. Base64 hides it from the other finders, and its key can be anything. */
export function findInSecret(path: string, hunk: Hunk, index: number): Match | undefined {
  const text = hunk[index]?.text ?? '';
  const [, key = '', encoded] = ENCODED_ENTRY.exec(text) ?? [];
  if (!encoded || !(key.startsWith('.docker') || isInSecret(path, hunk, index))) return undefined;
  const found = judgeValue(key, decode(encoded).trim());
  const start = text.lastIndexOf(encoded);
  return found && { start, end: start + encoded.length, ...found };
}

/** Where the diff does not show the document's kind, the file's name stands in for it. */
function isInSecret(path: string, hunk: Hunk, index: number): boolean {
  const inDocument = (lines: Hunk) => {
    const end = lines.findIndex(({ text }) => text.startsWith('---'));
    return (end < 0 ? lines : lines.slice(0, end)).map(({ text }) => text);
  };
  const above = inDocument(hunk.slice(Math.max(0, index - NEARBY_LINES), index).reverse());
  const below = inDocument(hunk.slice(index, index + NEARBY_LINES));
  const depth = hunk[index]?.text.search(/\S/) ?? 0;
  const parent = above.find((text) => text.trim() && !/^\s*#/.test(text) && text.search(/\S/) < depth);
  if (parent !== undefined && !DATA.test(parent)) return false;
  const kind = [...above, ...below].map((text) => KIND.exec(text)?.[1]).find(Boolean);
  return kind ? kind === 'Secret' : /secret/i.test(path) || below.some((text) => /^type: Opaque/.test(text));
}

function judgeValue(key: string, value: string): Pick<Match, 'name' | 'kind'> | undefined {
  const name = `Value of ${key} in a Kubernetes Secret`;
  // Bytes that are no text are a generated key, unless they are a whole file such as a certificate.
  if (/[^\s!-~]/.test(value)) return value.length >= 16 && value.length <= 128 ? { name, kind: 'possible' } : undefined;
  const logins = Array.from(value.matchAll(DOCKER_LOGIN), ([, field, given = '']) =>
    field === 'auth' ? decode(given).replace(/^[^:]*:/, '') : given,
  );
  const inner = [...logins, ...value.split('\n')].flatMap(findSecrets).filter(({ kind }) => kind !== 'harmless');
  const sure = inner.find(({ kind }) => kind !== 'possible');
  if (sure) return { name: `${sure.name} in a Kubernetes Secret`, kind: sure.kind };
  const isChosen = (password: string) => password.length >= 8 && !isStockPassword(password) && !isPlaceholder(password);
  if (logins.length > 0) return logins.some(isChosen) ? { name, kind: 'possible' } : undefined;
  const isSecret = isCredentialName(key) ? isChosen(value) && !/\s/.test(value) : looksSecret(value, true, true);
  return inner.length > 0 || (isSecret && !NO_SECRET.test(key)) ? { name, kind: 'possible' } : undefined;
}

function decode(base64: string): string {
  return Buffer.from(base64, 'base64').toString('latin1');
}

import { classifyPath, isTestData } from '../../code/paths/classify.js';
import { isExample } from '../../code/paths/roles.js';
import type { SecretHit } from '../../model/secrets.js';

const THROWAWAY_KEY =
  /(?:^|[/._-])(?:test|snakeoil|localhost|self-?signed)[^/]{0,40}\.(?:pem|key|p12|pfx|jks|keystore)$/i;
const TEMPLATE = /[._-](?:example|sample|template|dist)(?:\.\w+)?$/i;
const MANUAL = /\.(?:mdx?|rst|adoc)$/i;

/** What a hit deserves, given where it stands. A provider's token is a leak anywhere; the rest are often made up. */
export function levelOf({ kind, path, part, allowed }: SecretHit): 'error' | 'warning' | undefined {
  if (allowed) return undefined;
  if (kind === 'credential') return 'error';
  if (kind === 'private-key') return isForTrying(path) ? 'warning' : 'error';
  if (part === 'message') return kind === 'connection' ? 'warning' : undefined;
  if (isTestData(path)) return undefined;
  if (kind === 'connection') return MANUAL.test(path) || TEMPLATE.test(path) || isForTrying(path) ? 'warning' : 'error';
  return MANUAL.test(path) || ['lockfile', 'generated'].includes(classifyPath(path)) ? undefined : 'warning';
}

/** Tests and sample projects, whose keys and settings are usually made for them alone. */
export function isForTrying(path: string): boolean {
  return isTestData(path) || isExample(path) || THROWAWAY_KEY.test(path);
}

import { addedLines, SUBMODULE_MODE, SYMLINK_MODE } from '../../helpers/hunks.js';
import type { ChangedFile, Publication } from '../../model/change.js';

const PUBLIC_PEM = /-----BEGIN [A-Z\d ]{0,20}(?:CERTIFICATE|PUBLIC KEY|PARAMETERS|CRL)|^(?:ssh-|ecdsa-sha2-)\S+ AAAA/;
const ENCRYPTED = /^\$ANSIBLE_VAULT;|\bENC\[AES256_GCM,|^DOTENV_PUBLIC_KEY\w*=|^kind: (?:Sealed|External)Secret\b/;
const BROWSER_SETTING = /^\s*(?:#|$|(?:export )?(?:(?:NEXT_|NUXT_|EXPO_)?PUBLIC|VITE|REACT_APP|VUE_APP|GATSBY)_)/;
/** A comment that holds no setting, or an address on this machine. */
const PLAIN_SETTING = /^\s*(?:#[^=:]*|[\w ]+=["']?(?:https?:\/\/)?localhost(?::\d+)?\/?["']?)?\s*$/i;
const KEY_FILE = /\.(?:pem|key)$/i;
/** Keynote's presentations and PICO-8's games. */
const ALSO_A_DOCUMENT = /\.(?:key|p8)$/i;
const LARGEST_KEY = 32 * 2 ** 10;
const SYMFONY_RECIPE = '###> symfony/';

/**
 * What the added lines of a file with a sensitive name show it to be.
 * - `harmless`: a link, a certificate, a public key, ciphertext, a document, or plain settings in a tracked file.
 * - `public`: no new lines so far, settings that a bundler sends to browsers, or the defaults that Symfony has you commit.
 */
export function judgeContent(
  file: ChangedFile,
  { size = 0 }: Publication,
  isNew: boolean,
): 'harmless' | 'public' | undefined {
  if (file.mode === SYMLINK_MODE || file.mode === SUBMODULE_MODE) return 'harmless';
  if (size > LARGEST_KEY && ALSO_A_DOCUMENT.test(file.path)) return 'harmless';
  if (file.binary || !file.hunks) return undefined;
  const lines = addedLines(file).map(({ text }) => text);
  if (!isNew && lines.every((text) => PLAIN_SETTING.test(text))) return 'harmless';
  if (lines.some((text) => text.includes('PRIVATE KEY'))) return undefined;
  if (lines.some((text) => PUBLIC_PEM.test(text)) && KEY_FILE.test(file.path)) return 'harmless';
  if (lines.some((text) => ENCRYPTED.test(text))) return 'harmless';
  if (lines.some((text) => text.startsWith(SYMFONY_RECIPE))) return 'public';
  return lines.every((text) => BROWSER_SETTING.test(text)) ? 'public' : undefined;
}

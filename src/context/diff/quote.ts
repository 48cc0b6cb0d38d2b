import { isCode, isMarkdown, languageOf } from '../../code/languages/index.js';
import { isCredentialName, MASK, redactSecrets } from '../../facts/secrets/index.js';
import { truncate } from '../../helpers/text.js';
import type { Hunk, HunkLine } from '../../model/change.js';
import type { ClassifiedFile } from '../../model/evidence.js';
import { plainLine } from '../text.js';

const LONGEST_CONTEXT = 200;
/** A line from the middle of a key, whose header may be outside the hunk. */
const KEY_LINE = /^([\s"'`+]{0,80})(?=[A-Za-z+/]*\d)(?=[^A-Z]*[A-Z])[A-Za-z\d+/]{40,}={0,2}(?=(?:\\n)?[\s"'`+,;\\]*$)/;
/** As in `password = hunter2` in an INI file, where nothing marks the value as a string. */
const PLAIN_SETTING = /^(\W{0,40}(?:\w{1,10} )?([\w.-]{1,80})["']? ?[=:] ?["']?)[^\s(){}$"',]{4,200}(?=["',]*$)/;

export type Quote = (line: HunkLine) => string;

/** Gives a file's lines as they are printed. A hunk is masked whole, since a secret may span its lines. */
export function quoterFor({ path, hunks = [] }: ClassifiedFile): Quote {
  const hasSettings = languageOf(path) === 'bash' || !(isCode(path) || isMarkdown(path));
  const quoted = new Map(hunks.flatMap(mask));
  return (line) => {
    let text = (quoted.get(line) ?? '').replace(KEY_LINE, `$1${MASK}`);
    if (hasSettings)
      text = text.replace(PLAIN_SETTING, (all, lead, name) => (isCredentialName(name) ? lead + MASK : all));
    const plain = plainLine(text.replaceAll('\t', '  '));
    return line.kind + (line.kind === ' ' ? truncate(plain, LONGEST_CONTEXT) : plain);
  };
}

function mask(hunk: Hunk): [HunkLine, string][] {
  const texts = redactSecrets(hunk.map(({ text }) => text).join('\n')).split('\n');
  if (texts.length === hunk.length) return hunk.map((line, index) => [line, texts[index] ?? '']);
  // A mask swallowed line ends, so only the lines that came through whole are safe.
  const intact = new Set(texts);
  return hunk.map((line) => [line, intact.has(line.text) ? line.text : MASK]);
}

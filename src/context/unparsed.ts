import { languageOf } from '../code/languages/index.js';
import { endingOf } from '../helpers/paths.js';
import { counted, shortList } from '../helpers/text.js';
import type { Request } from './topic.js';

const NO_FUNCTIONS = /\.(p?css|scss|sass|less|styl|html?)$/i;

/** Code in a language with no parser has no symbols among the facts, which must not read as "nothing changed". */
export function skipUnparsed({ evidence, skip }: Request): void {
  const paths = evidence.files
    .filter(({ kind, path }) => kind === 'source' && !languageOf(path) && !NO_FUNCTIONS.test(path))
    .map(({ path }) => path);
  const extensions = shortList([...new Set(paths.map((path) => endingOf(path) || path))]);
  if (paths.length > 0) skip(`no parser for the symbols of ${counted(paths.length, 'changed file')} (${extensions})`);
}

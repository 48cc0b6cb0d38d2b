import { extensionOf } from '../../helpers/paths.js';
import { goLinks } from '../languages/go/resolve.js';
import { languageInfoOf } from '../languages/index.js';
import { javascriptLinks } from '../languages/javascript/resolve.js';
import type { Language } from '../languages/language.js';
import { pythonLinks } from '../languages/python/resolve.js';

/** The languages whose names are followed through imports too. */
const LINKS = [javascriptLinks, pythonLinks, goLinks];

/** How a file's language names other files. */
export function linksOf(path: string): Language['links'] {
  return languageInfoOf(path)?.links ?? LINKS.find(({ extensions }) => extensions.includes(extensionOf(path)));
}

import { extensionOf } from '../../model/paths.js';
import { goLinks } from '../languages/go/resolve.js';
import { javascriptLinks } from '../languages/javascript/resolve.js';
import { pythonLinks } from '../languages/python/resolve.js';
import type { LinkKind } from './links.js';
import { otherLinks } from './other-links.js';

const LINKS = [javascriptLinks, pythonLinks, goLinks, ...otherLinks];

/** How a file's language names other files. */
export function linksOf(path: string): LinkKind | undefined {
  return LINKS.find(({ extensions }) => extensions.includes(extensionOf(path)));
}

import { matchUses, type ReferenceKind } from '../kind.js';
import { links } from './link.js';

/** A page that the navigation of VitePress or VuePress names by its address. */
export const sidebarLinks: ReferenceKind = {
  subject: 'file',
  users: { extensions: [], names: /(?:^|\/)\.v(?:ite|ue)press\/.*\.[cm]?[jt]s$/ },
  hint: undefined,
  uses: (source) => matchUses(source, /\blink: ['"`](\/[\w./#-]+)['"`]/g, true),
  resolve: links.resolve,
};

import { isMarkdown } from '../../../code/languages/index.js';
import { nameOf } from '../../../helpers/paths.js';
import { isScaffold } from '../absent.js';
import { matchUses, type ReferenceKind } from '../kind.js';
import { links } from './link.js';

const MISTYPED = [
  // (text)[https://a.org]
  /(?<![\w\]])(\([^()\n]{1,200}\)\[(?:https?:|\.{0,2}\/|#)[^\s\]]{1,500}\])(?![[(])/g,
  // [text] (https://a.org)
  /(?<![\w\]])(\[[^[\]\n]{3,200}\] \(https?:[^\s()]{1,500}\))/g,
  // [text](www.a.org), which is taken for a file
  /\]\(((?:www\.[\w-]+\.|[a-z\d.-]{1,99}\.(?:com|org|net|io|dev)(?=[/)]))[^\s)]{0,500})/g,
  // [text](https://https://a.org), [text](htps://a.org), [text](https:/a.org) and [text]((https://a.org))
  /\]\(((?:https?:\/\/https?:?\/|(?!https?:)h{0,2}t{1,3}p{1,2}s{0,2}:\/\/|https?(?::\/?|\/\/)(?=\w)|["'([]https?:)[^\s)]{1,500})/g,
  // [text](https://a.org and no more
  /\]\((https?:\/\/[^\s(){<]{1,500})(?=\s+[^\s"'()=]|\s*$)/g,
];
/** Copied from the browser while the site ran on its author's machine. */
const LOCAL = /\]\((http:\/\/(?:localhost|127\.0\.0\.1):\d+\/[\w-]+\/[^\s)]{1,500})\)/g;

/** A Markdown link that can lead nowhere, whatever the tree holds. */
export const addresses: ReferenceKind = {
  subject: 'address',
  users: links.users,
  hint: /\] ?\((?!https?:\/\/(?!http|localhost|127)[^\s)]*\)|[#./])|\)\[|\] \(http/,
  uses: (source) => [...MISTYPED, LOCAL].flatMap((pattern) => matchUses(source, pattern)),
  async resolve({ name }, codebase) {
    const files = await codebase.files();
    if (!/^http:\/\/(?:localhost|127)/.test(name)) return files.named(nameOf(name)).length > 0 ? 'unknown' : 'missing';
    // Any other address on localhost is where the reader is to run something.
    const steps = name
      .replace(/\/?(?:\.html)?(?:[?#].*)?$/, '')
      .split('/')
      .slice(3);
    const end = `/${steps.slice(-2).join('/')}`;
    const isPage = (path: string) => isMarkdown(path) && `/${path}`.replace(/(?:\/index)?\.\w+$/, '').endsWith(end);
    return (steps.length > 1 || name.includes('#')) && files.all.some(isPage) ? 'missing' : 'unknown';
  },
  counts: async ({ path, offset }, source) => !isScaffold(path) && (await source.regions()).kindAt(offset) === 'code',
};

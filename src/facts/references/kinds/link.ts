import { posix } from 'node:path';
import { unescape as percentDecoded } from 'node:querystring';
import type { Codebase } from '../../../code/codebase.js';
import { dataFormatOf } from '../../../code/data.js';
import { type FileSet, foldersAbove } from '../../../code/file-set.js';
import { isMarkdown } from '../../../code/languages/index.js';
import { OTHERS } from '../../../code/languages/others.js';
import { classifyPath } from '../../../code/paths/classify.js';
import type { Source } from '../../../code/source.js';
import { addedLines } from '../../../helpers/hunks.js';
import { extensionOf, nameOf } from '../../../helpers/paths.js';
import type { ClassifiedFile } from '../../../model/evidence.js';
import { FOR_CONTRIBUTORS, isHistory, isScaffold, mayAppear } from '../absent.js';
import { matchUses, type ReferenceKind, type Use } from '../kind.js';
import { HOSTED, resolveHosted } from './hosted.js';

const LINKS = [
  /\]\(\s{0,9}<([^<>\n]{1,500})>/g,
  /\]\(\s{0,9}((?:[^\s()<]|\([^\s()]{0,99}\)){1,500})/g,
  /^ {0,3}\[[^\]^\n]{1,200}\]:[ \t]{0,9}<?([^\s<>]{1,500})(?=>?[ \t]*(?:$|["'(<]))/gm,
  /\b(?:href|src|srcset)=["']([^"'\n]{1,500})["']/g,
];
/** The number and the extension of `01-setup.md`. */
const NOT_IN_ADDRESS = /(?<=\/)\d[\d.-]*[-_.]|\.\w+(?=\/$)/g;
/** Pages that a site or the host makes: lists, a commit, and what an issue's template reaches from the issue. */
const MADE = /(?:^|\/)(?:category|categories|tags?)\/[\w/-]*$|^[\da-f]{7,40}$|^\.\.\/(?:blob|tree|wiki)\//;
const PAGE_ENDINGS = ['.md', '.mdx', '/index.md', '/index.mdx', '/README.md'];

/** A page, image or folder that Markdown links to. */
export const links: ReferenceKind = {
  subject: 'file',
  users: { extensions: OTHERS.markdown.extensions, except: isHistory },
  hint: /(?:\]\(|\]: |(?:href|src)=["'])(?!https?:|#)/,
  uses: (source) =>
    linksIn(source)
      .filter(({ name }) => !name.startsWith('#') && !HOSTED.test(name))
      .map((use) => ({ ...use, mayBeExternal: !mustBeFile(use) && !isPageAddress(use.name) })),
  async resolve(use, codebase) {
    const target = await targetOf(use, codebase);
    return target ? { name: target, path: target } : 'missing';
  },
  async counts(use, source, { code, files }, loss) {
    const written = pathOf(use.name);
    if ((await source.regions()).kindAt(use.offset) !== 'code') return false;
    const isRedirected = (file: ClassifiedFile) =>
      !isMarkdown(file.path) && addedLines(file).some(({ text }) => text.includes(written));
    if (written.startsWith('/') && files.some(isRedirected)) return false;
    // On a documentation site a link from the top may lead to any folder that is served there.
    if (loss) return !(loss.breach.type === 'moved' && written.startsWith('/') && `/${loss.path}`.endsWith(written));
    if (MADE.test(written)) return false;
    if (!mustBeFile(use)) return isLostPage(use, source, code.after);
    const expected = posix.join(posix.dirname(use.path), written);
    // The page already linked into a folder that is not kept here, such as a generator's `docs/`.
    const isFolderKept = (await code.after.files()).hasFolder(posix.dirname(expected));
    if (!isFolderKept && (await code.before.read(use.path))?.includes(`(${posix.dirname(written)}/`)) return false;
    return (
      !isScaffold(use.path) &&
      !isServedElsewhere(use, await code.after.files()) &&
      !(await mayAppear(expected, code.after, ['.md']))
    );
  },
};

/** Those that may lead into the repository, anchors included. */
export function linksIn(source: Source): Use[] {
  const all = LINKS.flatMap((pattern) => matchUses(source, pattern));
  return all.filter(({ name }) => !/^(\/\/|[\w+.-]+:)/.test(name) || HOSTED.test(name));
}

export async function targetOf(use: Use, codebase: Codebase): Promise<string | undefined> {
  const { name, path } = use;
  if (HOSTED.test(name)) {
    const file = await resolveHosted(use, codebase);
    return typeof file === 'object' ? file.path : undefined;
  }
  const files = await codebase.files();
  const written = pathOf(name);
  const tops = topsOf(written, path);
  for (const top of tops) {
    const target = posix.join(top, written).replace(/\/$/, '');
    // Site generators serve a.md as `a` or `a.html`.
    const page = PAGE_ENDINGS.map((ending) => target.replace(/\.html$/, '') + ending).find(files.has);
    if (files.has(target) || (files.hasFolder(target) && !(page && top !== tops[0]))) return target;
    if (page) return page;
  }
  return undefined;
}

/** Where a link may start. A site's top is one of the folders above the page, and `a/b.md` may be served as `a/b/`. */
function topsOf(written: string, page: string): string[] {
  if (written.startsWith('/')) return foldersAbove(page).reverse();
  const isAddress = written !== '' && !extensionOf(written) && !isShownAsIs(page);
  return [posix.dirname(page), ...(isAddress ? [page.replace(/\.\w+$/, '')] : [])];
}

function isShownAsIs(page: string): boolean {
  return FOR_CONTRIBUTORS.test(page) && !page.includes('/');
}

/** `guide/setup` and `/guide.html` are a site's addresses, and `{{ base }}/a.png` is a template's. */
function mustBeFile({ name, path: page }: Use): boolean {
  const path = pathOf(name);
  if (
    !/^[\p{L}\p{N}_.][\p{L}\p{N}_ ./@+-]*$/u.test(path) ||
    /^(?:www\.|[\w.-]+\.(?:com|org|net|io|dev)(?:\/|$))/.test(path)
  )
    return false;
  // The host shows a top page as it is, so there even a folder or `LICENSE` is a file's address.
  if (isShownAsIs(page)) return !path.endsWith('.html') && !path.includes('@');
  return (
    /^(?!html?$)[a-z]/.test(extensionOf(path)) && (classifyPath(nameOf(path)) !== 'config' || !!dataFormatOf(path))
  );
}

function isPageAddress(name: string): boolean {
  return /^(?:\.{0,2}\/)*\w[\w/-]*(?:\.html)?$/.test(pathOf(name));
}

/** The page's other addresses lead to files, and nothing in the tree gives this one to a page. */
async function isLostPage(use: Use, source: Source, codebase: Codebase): Promise<boolean> {
  const files = await codebase.files();
  const written = pathOf(use.name).replace(/\/$|\.html$/, '');
  const page = nameOf(written);
  const others = linksIn(source)
    .filter(({ name }) => name !== use.name && isPageAddress(name))
    .slice(0, 30);
  const found = (await Promise.all(others.map((each) => targetOf(each, codebase)))).filter(Boolean).length;
  const places = topsOf(written, use.path).map((top) => posix.join(top, written));
  const amongPages = places.find(
    (place) => /\w\//.test(written) && files.inFolder(posix.dirname(place)).filter(isMarkdown).length > 1,
  );
  const isUsual = amongPages ? found >= others.length / 2 : found >= Math.max(2, others.length * 0.8);
  if (!isUsual || isScaffold(use.path) || (amongPages && (await mayAppear(amongPages, codebase, ['.md']))))
    return false;
  // Generators make pages of other files too, and take a link from the top to any folder.
  const end = written.replace(/^[./]+/, '/').toLowerCase();
  const serves = (path: string) => `/${path}/`.toLowerCase().replace(NOT_IN_ADDRESS, '').includes(`${end}/`);
  const isMisplaced = (path: string) => isMarkdown(path) && written.startsWith('.') && !/\/\d/.test(path);
  if (files.all.some((path) => serves(path) && !isMisplaced(path))) return false;
  const holders = await Promise.all((await codebase.search([page])).map(codebase.open));
  const naming = new RegExp(`^(?:id|slug|permalink|url|path|aliases|redirect_from):(?:\\n *-)?.*${page}`, 'm');
  return holders.every(
    (each) => each && (isMarkdown(each.path) ? !naming.test(each.text) : !each.text.includes(amongPages ? end : page)),
  );
}

/** A site may serve `a/b.md` as `a/b/`, so that `../c.png` is beside it, or take a page from its top or another language. */
function isServedElsewhere({ name, path }: Use, files: FileSet): boolean {
  const written = pathOf(name);
  if (/\.mdx?$/.test(written)) {
    const isSiteWide =
      /(?:^|\/)(?:i18n|versioned_docs)\//.test(path) || (!written.startsWith('.') && /(?:^|\/)docs\//.test(path));
    return (
      isSiteWide && files.named(nameOf(written)).some((each) => each.endsWith(`/${written.replace(/^[./]+/, '')}`))
    );
  }
  const isMkDocs = files.named('mkdocs.yml').length > 0;
  const below = posix.join(path, written);
  return (
    (isMkDocs && files.has(below)) ||
    ['static', 'public'].some((top) =>
      files.named(nameOf(written)).some((each) => `/${each}`.endsWith(`/${top}/${written.replace(/^[./]+/, '')}`)),
    )
  );
}

function pathOf(link: string): string {
  return percentDecoded(link.replace(/[?#].*/, ''));
}

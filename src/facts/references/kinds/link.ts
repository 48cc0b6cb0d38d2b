import { posix } from 'node:path';
import { unescape as percentDecoded } from 'node:querystring';
import type { Codebase } from '../../../code/codebase.js';
import { type FileSet, foldersAbove } from '../../../code/file-set.js';
import { isMarkdown } from '../../../code/languages/index.js';
import { OTHERS } from '../../../code/languages/others.js';
import type { Source } from '../../../code/source.js';
import { addedLines } from '../../../helpers/hunks.js';
import { extensionOf, nameOf } from '../../../helpers/paths.js';
import type { ClassifiedFile } from '../../../model/evidence.js';
import { isHistory, isScaffold, mayAppear } from '../absent.js';
import { matchUses, type ReferenceKind, type Use } from '../kind.js';

const LINKS = [
  /\]\(\s{0,9}<([^<>\n]{1,500})>/g,
  /\]\(\s{0,9}((?:[^\s()<]|\([^\s()]{0,99}\)){1,500})/g,
  /^ {0,3}\[[^\]^\n]{1,200}\]:[ \t]{0,9}<?([^\s<>]{1,500})(?=>?[ \t]*(?:$|["'(<]))/gm,
  /\b(?:href|src|srcset)=["']([^"'\n]{1,500})["']/g,
];
/** A file on the default branch of some repository, which may be this one. */
const HOSTED =
  /^https:\/\/(?:github\.com|gitlab\.com|raw\.githubusercontent\.com)\/([\w.-]+\/[\w.-]+)\/(?:(?:-\/)?(?:blob|tree|raw)\/)?(?:main|master|develop|HEAD)\/(?!README|LICENSE|CHANGELOG|CONTRIBUTING)(.+)/;
const PAGE_ENDINGS = ['.md', '.mdx', '/index.md', '/index.mdx', '/README.md'];

/** A page, image or folder that Markdown links to. */
export const links: ReferenceKind = {
  subject: 'file',
  users: { extensions: OTHERS.markdown.extensions, except: isHistory },
  hint: /(?:\]\(|\]: |(?:href|src)=["'])(?!https?:|#)/,
  uses: (source) =>
    linksIn(source)
      .filter(({ name }) => !name.startsWith('#'))
      .map((use) => ({ ...use, mayBeExternal: !isPlainFile(use.name) && !isPageAddress(use.name) })),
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
    if (isPageAddress(use.name)) return addressesAreFiles(use, source, code.after);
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

export async function targetOf({ name, path }: Use, codebase: Codebase): Promise<string | undefined> {
  const files = await codebase.files();
  const [, repository, hostedPath] = HOSTED.exec(name) ?? [];
  if (repository && !(await namesItself(repository, codebase))) return undefined;
  const written = pathOf(hostedPath ? `/${hostedPath}` : name);
  // A site's top is one of the folders above the page.
  const tops = hostedPath ? ['.'] : written.startsWith('/') ? foldersAbove(path).reverse() : [posix.dirname(path)];
  for (const top of tops) {
    const target = posix.join(top, written).replace(/\/$/, '');
    // Site generators serve a.md as `a` or `a.html`.
    const page = PAGE_ENDINGS.map((ending) => target.replace(/\.html$/, '') + ending).find(files.has);
    if (files.has(target) || (files.hasFolder(target) && !(page && top !== tops[0]))) return target;
    if (page) return page;
  }
  return undefined;
}

/** A remote's URL differs from clone to clone, so the README has to say which repository this is. */
async function namesItself(repository: string, codebase: Codebase): Promise<boolean> {
  const readme = (await codebase.files()).inFolder('.').find((path) => /^readme\b/i.test(path));
  return !!readme && !!(await codebase.read(readme))?.toLowerCase().includes(repository.toLowerCase());
}

/** `guide/setup` and `/guide.html` are a site's addresses, and `{{ base }}/a.png` is a template's. */
function isPlainFile(name: string): boolean {
  const path = pathOf(name);
  return (
    /^[\p{L}\p{N}_.][\p{L}\p{N}_ ./@+-]*$/u.test(path) &&
    /^(?:mdx?|png|jpe?g|gif|svg|webp|pdf|txt|ya?ml|json|toml|sh|py|[jt]sx?|go|rs|rb|java|cs|php)$/.test(
      extensionOf(path),
    ) &&
    !/^(?:www\.|\w+\.(?:com|org|io|dev)\/)/.test(path)
  );
}

function isPageAddress(name: string): boolean {
  return /^(?:\.{0,2}\/)+[\w/-]*\w$/.test(pathOf(name));
}

/** The page's other addresses lead to files, and nothing in the tree has this one's name or gives it to a page. */
async function addressesAreFiles(use: Use, source: Source, codebase: Codebase): Promise<boolean> {
  const others = linksIn(source)
    .filter(({ name }) => name !== use.name && isPageAddress(name))
    .slice(0, 30);
  const found = (await Promise.all(others.map((each) => targetOf(each, codebase)))).filter(Boolean);
  if (found.length < 2 || found.length < others.length * 0.8 || isScaffold(use.path)) return false;
  const page = nameOf(pathOf(use.name));
  if ((await codebase.files()).all.some((path) => `/${path}`.includes(`/${page}.`) || path.includes(`/${page}/`)))
    return false;
  const holders = await Promise.all((await codebase.search([page])).map(codebase.open));
  const naming = new RegExp(`^(?:id|slug|permalink|url|path):.*${page}`, 'm');
  return holders.every((each) => each && isMarkdown(each.path) && !naming.test(each.text));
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

import { unescape as percentDecoded } from 'node:querystring';
import type { Codebase } from '../../../code/codebase.js';
import { isMarkdown } from '../../../code/languages/index.js';
import type { Source } from '../../../code/source.js';
import { isHistory, isScaffold, takesFromOthers } from '../absent.js';
import { removesLine } from '../concerns.js';
import type { Definition, ReferenceKind } from '../kind.js';
import { links, linksIn, targetOf } from './link.js';

const OWN_ID = /\{:? ?#([^\s}]+)[^}\n]*\}|\b(?:id|name)=["']([^"']+)["']/g;
/** Anchors that the host gives to every page. */
const BUILT_IN = /^(?:top|readme|L\d+.*|fn.*|user-content-.*|:~:.*|[/!].*|)$/;

/** The anchor of a heading in Markdown. */
export const headings: ReferenceKind = {
  subject: 'heading',
  definitions: {
    mayLose: (file) =>
      isMarkdown(file.path) && file.status === 'modified' && !isHistory(file.path) && removesLine(file, /^#{1,6} /),
    of: anchorsOf,
    searchWords: ({ name }) =>
      (name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []).sort((a, b) => b.length - a.length).slice(0, 1),
  },
  users: links.users,
  hint: /(?:\]\(|\]: |href=["'])(?!https?:)[^\s)#]*#/,
  uses: (source) => linksIn(source).filter(({ name }) => name.includes('#')),
  async resolve(use, codebase) {
    const anchor = percentDecoded(use.name.slice(use.name.indexOf('#') + 1));
    const path = use.name.startsWith('#') ? use.path : await targetOf(use, codebase);
    const page = path && isMarkdown(path) && !BUILT_IN.test(anchor) ? await codebase.open(path) : undefined;
    if (!page) return 'unknown';
    // The second heading of a name gets `-1` or `_1`.
    const wanted = [anchor, anchor.replace(/[-_]\d+$/, '')].map(bare);
    // A site writes its headings' anchors in lower case, and a browser takes them as they are.
    const isMiscased =
      !use.name.includes(':') &&
      /^[^#]*\/[\w-]*(?:\.html)?#.*[A-Z]/.test(use.name.replace(/%../g, '')) &&
      !matchOwnIds(page.text).some(({ name }) => name === anchor);
    const found = isMiscased
      ? undefined
      : (await anchorsOf(page, codebase)).find(({ name }) => wanted.includes(bare(name)));
    return found ?? (takesFromOthers(page) ? 'unknown' : 'missing');
  },
  counts: async ({ path, offset }, source) =>
    !isScaffold(path) && !isContributorBadge(source.text, offset) && (await source.regions()).kindAt(offset) === 'code',
};

/** The All Contributors bot links the badges beside each portrait to anchors that it never makes. */
function isContributorBadge(text: string, offset: number): boolean {
  return /avatars\d*\.githubusercontent\.com/.test(text.slice(text.lastIndexOf('\n', offset) + 1, offset).slice(-2000));
}

/** Hosts and site generators differ in what they make of punctuation and accents, so neither counts. */
function bare(anchor: string): string {
  return anchor
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
}

function anchorsOf({ path, text, lineAt }: Source, codebase: Codebase): Promise<Definition[]> {
  return codebase.remember(`anchors ${path}`, async () => {
    const { readMarkdown, plainText } = await import('../../../code/markdown.js');
    const written = Array.from(text.matchAll(/<h[1-6]\b[^>]*>(.{1,300}?)<\/h/g), ({ 1: title = '', index }) => ({
      title,
      line: lineAt(index),
    }));
    const titles = [...readMarkdown(text).headings, ...written].map(({ title, line }) => ({
      name: plainText(title.replace(OWN_ID, '')).trim(),
      path,
      line,
    }));
    const ids = matchOwnIds(text).map(({ name, offset }) => ({ name, path, line: lineAt(offset) }));
    return [...titles, ...ids];
  });
}

function matchOwnIds(text: string): { name: string; offset: number }[] {
  return Array.from(text.matchAll(OWN_ID), (match) => ({ name: match[1] ?? match[2] ?? '', offset: match.index }));
}

import { posix } from 'node:path';
import { type Link, type LinkKind, matchLinks, type Origin } from '../../../code/uses/links.js';

const LINKS = [
  /\]\(\s{0,9}<([^<>\n]{1,500})>/g,
  /\]\(\s{0,9}((?:[^\s()<]|\([^\s()]{0,99}\)){1,500})/g,
  /^ {0,3}\[[^\]^\n]{1,200}\]:[ \t]{0,9}<?([^\s<>]{1,500})/gm,
  /\b(?:href|src|srcset)=["']([^"'\n]{1,500})["']/g,
];
const PAGE_ENDINGS = ['.md', '.mdx', '/index.md', '/index.mdx', '/README.md'];

export const markdownLinks: LinkKind = {
  extensions: ['md', 'mdx', 'markdown'],
  find,
  resolve,
  // On a documentation site a link from the top may lead to any folder that is served there.
  mayStillWork: (specifier, _, movedTo) => specifier.startsWith('/') && `/${movedTo}`.endsWith(pathOf(specifier)),
};

function find(text: string): Link[] {
  const prose = blankCode(text);
  return LINKS.flatMap((pattern) => matchLinks(prose, pattern)).filter(
    ({ specifier }) => !/^(#|\/\/|[\w+.-]+:)/.test(specifier),
  );
}

function resolve(specifier: string, { path, files }: Origin): string | undefined {
  const written = pathOf(specifier);
  const target = posix.join(written.startsWith('/') ? '.' : posix.dirname(path), written).replace(/\/$/, '');
  // Site generators serve a.md as `a` or `a.html`.
  const pages = PAGE_ENDINGS.map((ending) => target.replace(/\.html$/, '') + ending);
  return files.has(target) || files.hasFolder(target) ? target : pages.find(files.has);
}

function pathOf(specifier: string): string {
  const path = specifier.replace(/[?#].*/, '');
  try {
    return decodeURIComponent(path);
  } catch {
    return path;
  }
}

/** Fenced code, code spans and comments become spaces, so offsets stay. */
function blankCode(text: string): string {
  const blank = (part: string) => ' '.repeat(part.length);
  let closer: string | undefined;
  const lines = text.split('\n').map((line) => {
    const bare = line.replace(/^[\s>]*/, '');
    if (closer) {
      if (closer === '-->' ? line.includes(closer) : bare.startsWith(closer) && /^[`~]+\s*$/.test(bare))
        closer = undefined;
      return blank(line);
    }
    closer =
      /^(`{3,}(?!.*`)|~{3,})/.exec(bare)?.[0] ?? (bare.startsWith('<!--') && !line.includes('-->') ? '-->' : undefined);
    return closer ? blank(line) : line.replace(/``.{1,500}?``|`[^`]{1,500}`|<!--.{0,500}?-->/g, blank);
  });
  return lines.join('\n');
}

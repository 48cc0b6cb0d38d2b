import MarkdownIt from 'markdown-it';
import { lazy } from '../helpers/lazy.js';
import { lineStarts } from './lines.js';
import { type Regions, regionsOf, type Span } from './regions.js';

export interface Heading {
  /** As written. */
  title: string;
  level: number;
  line: number;
}

export interface Markdown {
  /** Code, in blocks and in lines, counts as a string. */
  regions: Regions;
  headings: Heading[];
  /** The first and last line of each fenced block. */
  fences: [number, number][];
}

/** One line of a Markdown text. */
export interface OutlineLine {
  /** As written. */
  raw: string;
  /** What a reader sees as prose: no HTML comment, and nothing inside a code fence. */
  text: string;
  fenced: boolean;
  heading?: { title: string; level: number };
}

const parser = lazy(() => new MarkdownIt('commonmark'));
// The library gives no offsets within a line. Code comes first, because a comment cannot open inside it.
const INLINE = /\\.|(?<!`)(`{1,9})(?!`)(?:.|\n(?!\n)){1,999}?(?<!`)\1(?!`)|<!--[\s\S]*?(?:-->|$)/g;
const FRONT_MATTER = /^---\n[\w-]+:[\s\S]{0,9999}?\n---(?=\n)/;
/** A line that is all bold serves as a heading in many templates. */
const BOLD_LEVEL = 7;

export function readMarkdown(text: string): Markdown {
  const tokens: ReturnType<ReturnType<typeof parser>['parse']> = [];
  const body = text.replace(FRONT_MATTER, (matter) => matter.replace(/.+/g, ''));
  parser().block.parse(body, parser(), {}, tokens);
  const starts = lineStarts(text);
  const [spans, headings, fences]: [Span[], Heading[], Markdown['fences']] = [[], [], []];
  let done = 0;
  const readProse = (end: number) => {
    for (const { 0: token, index } of text.slice(done, end).matchAll(INLINE)) {
      const kind = token.startsWith('<') ? 'comment' : 'string';
      if (!token.startsWith('\\')) spans.push({ kind, start: done + index, end: done + index + token.length });
    }
  };
  for (const [index, { type, tag, map }] of tokens.entries()) {
    if (!map) continue;
    if (type === 'heading_open') {
      headings.push({ title: tokens[index + 1]?.content ?? '', level: Number(tag.slice(1)), line: map[0] + 1 });
    } else if (type === 'fence' || type === 'code_block') {
      const [start = 0, end = text.length] = [starts[map[0]], starts[map[1]]];
      readProse(start);
      spans.push({ kind: 'string', start, end });
      if (type === 'fence') fences.push([map[0] + 1, map[1]]);
      done = end;
    }
  }
  readProse(text.length);
  return { regions: regionsOf(text, spans), headings, fences };
}

/** What a reader sees of a line of Markdown: "[`a`](b) *c*" gives "a c". */
export function plainText(inline: string): string {
  const parts = parser().parseInline(inline, {})[0]?.children ?? [];
  return parts.map(({ type, content }) => (type === 'text' || type === 'code_inline' ? content : '')).join('');
}

export function outlineOf(markdown: string): OutlineLine[] {
  const { regions, headings, fences } = readMarkdown(markdown);
  const fenced = new Set(
    fences.flatMap(([first, last]) => Array.from({ length: last - first + 1 }, (_, n) => first + n)),
  );
  const headingAt = new Map(headings.map(({ line, level }) => [line, level]));
  const visible = regions.without('comment').split('\n');
  return markdown.split('\n').map((raw, index) => {
    if (fenced.has(index + 1)) return { raw, text: '', fenced: true };
    const shown = visible[index] ?? '';
    const text = /^(={3,}|-{3,})\s*$/.test(shown) ? '' : shown === raw ? raw : shown.replace(/ {2,}/g, ' ').trim();
    const bold = /^\s*\*\*([^*]+)\*\*:?\s*$/.exec(text)?.[1];
    const level = headingAt.get(index + 1) ?? (bold && BOLD_LEVEL);
    const title = bold ?? text.replace(/^\s*#+\s|\s#+\s*$/g, '').trim();
    return { raw, text, fenced: false, ...(level && title && { heading: { title, level } }) };
  });
}

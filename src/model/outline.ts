/** One line of a Markdown text. */
export interface OutlineLine {
  /** As written. */
  raw: string;
  /** What a reader sees as prose: no HTML comment, and nothing inside a code fence. */
  text: string;
  fenced: boolean;
  heading?: { title: string; level: number };
}

const FENCE = /^\s*(`{3,}(?=[^`]*$)|~{3,})/;
const UNDERLINE = /^(={3,}|-{3,})\s*$/;
// Code spans come first, because a comment cannot open inside one.
const COMMENT_START = /\\.|(`{1,9})[^`].{0,999}?\1|<!--/g;
/** A line that is all bold serves as a heading in many templates. */
const BOLD_LEVEL = 7;

export function outlineOf(markdown: string): OutlineLine[] {
  const rawLines = markdown.split('\n');
  const state = { inComment: false };
  let fence: string | undefined;
  return rawLines.map((raw, index) => {
    if (fence) {
      if (raw.trim().startsWith(fence)) fence = undefined;
      return { raw, text: '', fenced: true };
    }
    if (!state.inComment) fence = FENCE.exec(raw)?.[1];
    if (fence) return { raw, text: '', fenced: true };
    const text = withoutComments(raw, state);
    const heading = readHeading(text.trim(), rawLines[index + 1] ?? '');
    return { raw, text: UNDERLINE.test(text) ? '' : text, fenced: false, ...(heading && { heading }) };
  });
}

function withoutComments(line: string, state: { inComment: boolean }): string {
  let text = '';
  let rest = line;
  while (true) {
    if (state.inComment) {
      const end = rest.indexOf('-->');
      if (end < 0) return text;
      rest = rest.slice(end + 3);
    }
    const start = findCommentStart(rest);
    state.inComment = start !== undefined;
    if (start === undefined) return text + rest;
    text += rest.slice(0, start);
    rest = rest.slice(start + 2);
  }
}

function findCommentStart(text: string): number | undefined {
  if (!text.includes('<!--')) return undefined;
  for (const match of text.matchAll(COMMENT_START)) if (match[0] === '<!--') return match.index;
  return undefined;
}

function readHeading(text: string, next: string): OutlineLine['heading'] {
  const [, hashes, title] = /^(#{1,6})\s(.+)/.exec(text) ?? [];
  if (hashes && title) return { title: title.replace(/ #+$/, '').trim(), level: hashes.length };
  const bold = /^\*\*([^*]+)\*\*:?$/.exec(text)?.[1];
  if (bold) return { title: bold, level: BOLD_LEVEL };
  if (/^\p{L}[^:]*:?$/u.test(text) && UNDERLINE.test(next)) return { title: text, level: next.startsWith('=') ? 1 : 2 };
  return undefined;
}

/** Control characters, line separators, and the marks that reorder or hide text. */
const INVISIBLE = /[\p{Cc}\u200b\u200e\u200f\u2028-\u202e\u2066-\u2069\ufeff]+/gu;
/** What a forge would turn into a notification, a closed issue or a link. */
const LINKED =
  /(?:(?<![a-z\d])@[\w/-]|[#!]\d|(?<![a-z\d])GH-\d)[\w/@-]*|(?<![a-z\d])(?:https?:\/\/|www\.)[^\s`]*[^\s`.,;:)]/;
const PIECES = new RegExp(
  `\`([^\`]+)\`|(${LINKED.source})|[\\\\\`*[\\]<>~|$]|&(?!\\s)|(?<![a-z\\d])_|_(?![a-z\\d])`,
  'gi',
);

export function oneLine(text: string): string {
  return text.replace(INVISIBLE, ' ');
}

/** Any text as a code span, in which nothing is Markdown, HTML or a mention. */
export function codeSpan(text: string): string {
  const line = oneLine(text);
  const longest = (line.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0);
  const fence = '`'.repeat(longest + 1);
  const padding = longest > 0 || line === '' ? ' ' : '';
  return `${fence}${padding}${line}${padding}${fence}`;
}

/** A sentence that may quote the repository, made inert. Its `code spans` stay. */
export function inertProse(text: string): string {
  let spanEnd = -1;
  return oneLine(text)
    .trim()
    .replace(PIECES, (piece: string, code: string | undefined, linked: string | undefined, index: number) => {
      const content = code ?? linked;
      if (content === undefined) return piece === '`' ? '&#96;' : `\\${piece}`;
      // Spans that touch would run into each other.
      const gap = index === spanEnd ? ' ' : '';
      spanEnd = index + piece.length;
      return gap + codeSpan(content);
    })
    .replace(/^(\d*)([#+-]|(?<=\d)[.)])(?=[\s#-]|$)/, '$1\\$2');
}

export function bulletList(items: string[]): string {
  return items.map((item) => `- ${item}`).join('\n');
}

import { countUpTo } from './lines.js';

/** A comment or a string, with its marks or quotes. Code within a string, as in `a${b}c`, cuts it in two. */
export interface Span {
  kind: 'comment' | 'string';
  start: number;
  end: number;
}

/** Which parts of a text are code. Regular expressions and JSX text count as strings, and docstrings as comments. */
export interface Regions {
  /** In order, and without overlap. */
  spans: Span[];
  /** Undefined in code. */
  spanAt(offset: number): Span | undefined;
  kindAt(offset: number): Span['kind'] | 'code';
  /** The text with spaces in place of those kinds. Offsets and lines stay. */
  without(...kinds: Span['kind'][]): string;
}

export function regionsOf(text: string, spans: Span[]): Regions {
  const starts = spans.map(({ start }) => start);
  function spanAt(offset: number): Span | undefined {
    const span = spans[countUpTo(starts, offset) - 1];
    return span && offset < span.end ? span : undefined;
  }
  return {
    spans,
    spanAt,
    kindAt: (offset) => spanAt(offset)?.kind ?? 'code',
    without(...kinds) {
      let kept = '';
      let done = 0;
      for (const { kind, start, end } of spans) {
        if (!kinds.includes(kind)) continue;
        kept += text.slice(done, start) + blank(text.slice(start, end));
        done = end;
      }
      return kept + text.slice(done);
    },
  };
}

export function blank(text: string): string {
  if (!text.includes('\n')) return ' '.repeat(text.length);
  return text.replace(/[^\n]+/g, (line) => ' '.repeat(line.length));
}

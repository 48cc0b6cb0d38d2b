import type { Node } from 'web-tree-sitter';
import { isComponent, splitComponent } from '../languages/javascript/components.js';
import { MARKUP } from '../languages/lexicons.js';
import { findSpans } from '../lexer.js';
import { blank, type Regions, regionsOf, type Span } from '../regions.js';
import type { ParsedFile } from './parse.js';

const COMMENTS = ['comment', 'line_comment', 'block_comment', 'html_comment'];

/** `content` is the whole file, of which a component's tree holds only the scripts. */
export function parsedRegions(file: ParsedFile, content: string): Regions {
  const spans = spansOfTree(file);
  if (!isComponent(file.path)) return regionsOf(content, spans);
  const { blocks } = splitComponent(content);
  const moved = spans.map((span) => {
    const block = blocks.findLast(({ inScript }) => inScript <= span.start);
    const shift = block ? block.start - block.inScript : 0;
    return { ...span, start: span.start + shift, end: span.end + shift };
  });
  const markup = blocks.reduce(
    (text, { start, end }) => text.slice(0, start) + blank(text.slice(start, end)) + text.slice(end),
    content,
  );
  return regionsOf(
    content,
    [...moved, ...findSpans(markup, MARKUP)].sort((a, b) => a.start - b.start),
  );
}

function spansOfTree({ root, syntax, text }: ParsedFile): Span[] {
  const { strings, interpolations = [] } = syntax;
  const spans: Span[] = [];
  const open: { kind: Span['kind'] | 'code'; end: number }[] = [];
  let done = 0;

  /** Gives the text up to `offset` to the innermost node that is open there. */
  function advance(offset: number): void {
    for (let top = open.at(-1); top; top = open.at(-1)) {
      const end = Math.min(top.end, offset);
      if (top.kind !== 'code' && end > done) spans.push({ kind: top.kind, start: done, end });
      done = Math.max(done, end);
      if (top.end > offset) break;
      open.pop();
    }
    done = offset;
  }

  const kindOf = (node: Node) => {
    if (interpolations.includes(node.type)) return 'code';
    return COMMENTS.includes(node.type) || syntax.isDocstring?.(node) ? 'comment' : 'string';
  };
  for (const node of root.descendantsOfType([...COMMENTS, ...strings, ...interpolations])) {
    // TypeScript's keyword `string` has the same type as a literal.
    if (!node.isNamed) continue;
    advance(node.startIndex);
    open.push({ kind: kindOf(node), end: node.endIndex });
  }
  advance(text.length);
  return spans;
}

import type { Node } from 'web-tree-sitter';
import type { Syntax } from '../../code/syntax/syntax.js';

/** A token that has no node of its own is kept as text. */
type Part = Node | string;

const CLOSERS = new Set([')', ']', '}', '>']);
const GROUPING = new Set(['(', ')', '|']);
const VERBATIM =
  /^(ERROR|regex|.*heredoc.*|nowdoc.*|(?!template_|concatenated_).*string(_literal|_content|_fragment)?|.*_text)$/;

/**
 * Whether two nodes differ only in comments and formatting. It compares trees, so Python's indentation counts,
 * and it descends only where the text differs. Nodes whose id is in `without` are left out.
 */
export function isSameCode(before: Node, after: Node, syntax: Syntax, without?: Set<number>): boolean {
  const pending: [Part, Part | undefined][] = [[before, after]];
  for (let pair = pending.pop(); pair; pair = pending.pop()) {
    const [oldPart, newPart] = pair;
    if (typeof oldPart === 'string' || typeof newPart !== 'object') {
      if (oldPart === newPart) continue;
      return false;
    }
    if (oldPart.type === newPart.type && oldPart.text === newPart.text) continue;
    const old = unwrap(oldPart, syntax);
    const now = unwrap(newPart, syntax);
    if (isAtom(old) || isAtom(now)) {
      if (spell(old, syntax) !== spell(now, syntax)) return false;
      continue;
    }
    const oldParts = significantParts(old, syntax, without);
    const newParts = significantParts(now, syntax, without);
    if (old.type !== now.type || oldParts.length !== newParts.length) return false;
    for (const [index, part] of oldParts.entries()) pending.push([part, newParts[index]]);
  }
  return true;
}

function isAtom(node: Node): boolean {
  return VERBATIM.test(node.type) || node.type.endsWith('comment') || (node.childCount === 0 && node.parent !== null);
}

function spell({ type, text }: Node, syntax: Syntax): string {
  if (type === 'jsx_text') return text.replace(/\s+/g, (space, at) => (isLineEdge(space, at, text) ? '' : ' '));
  const isPlain = /^("[^"'\\#$]*"|'[^"'\\#$]*')$/.test(text) && /^(encapsed_)?string$/.test(type);
  if (!isPlain && !syntax.quoted?.includes(type)) return type === 'preproc_arg' ? text.trimEnd() : text;
  const [opening = '', prefix = '', quote = ''] = /^(\w*)("""|'''|["'])/.exec(text) ?? [];
  const content = text.slice(opening.length, text.length - quote.length);
  const isRaw = /r/i.test(prefix);
  return `${prefix.toLowerCase()}"${isRaw ? content : content.replace(/\\(["'])|(\\.)/g, '$1$2')}"`;
}

function isLineEdge(space: string, at: number, text: string): boolean {
  return space.includes('\n') && (at === 0 || at + space.length === text.length);
}

function unwrap(node: Node, syntax: Syntax): Node {
  let inner = node;
  while (syntax.transparent?.includes(inner.type)) {
    const [only, other] = significantParts(inner, syntax).filter((part) => !GROUPING.has(typeOf(part)));
    if (typeof only !== 'object' || other) break;
    inner = only;
  }
  return inner;
}

function significantParts(node: Node, syntax: Syntax, without?: Set<number>): Part[] {
  const { text, startIndex } = node;
  const parts: Part[] = [];
  const keepText = (from: number, to?: number) => {
    const hidden = text.slice(from, to).replace(/\\\n|\s|;/g, '');
    if (hidden) parts.push(hidden);
  };
  let done = 0;
  for (const child of node.children) {
    keepText(done, child.startIndex - startIndex);
    done = child.endIndex - startIndex;
    if (without?.has(child.id) || isForReaders(child, node, syntax)) continue;
    // In `x[a,]` the comma makes a tuple, and in `[a,,]` a hole.
    const trails = CLOSERS.has(child.type) && typeOf(parts.at(-1)) === ',' && !/^[,[]$/.test(typeOf(parts.at(-2)));
    if (trails && node.type !== 'subscript') parts.pop();
    parts.push(child);
  }
  keepText(done);
  if (typeOf(parts.at(-1)) === ',' && node.type === 'import_from_statement') parts.pop();
  return parts;
}

function isForReaders(child: Node, parent: Node, syntax: Syntax): boolean {
  const { type } = child;
  if (type.endsWith('comment') || type === 'hash_bang_line') return !syntax.directive?.test(child.text);
  if (type === 'line_continuation' || type.trim() === '') return true;
  return (
    (type === 'jsx_text' && /^\s*$/.test(child.text) && child.text.includes('\n')) ||
    (syntax.isLayout?.(child, parent) ?? false)
  );
}

function typeOf(part: Part | undefined): string {
  return typeof part === 'object' ? part.type : '';
}

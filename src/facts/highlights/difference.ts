import type { HunkLine } from '../../model/change.js';
import type { Block } from './blocks.js';

/** What became of one stretch of a line, with what stands before it. */
export interface Difference {
  before: string;
  after: string;
  /** The two tokens before it, and any space after them. */
  lead: string;
}

/** How far ahead a removed line's new form is looked for. */
const REACH = 12;
const [LEAST_LIKENESS, RETOUCHED] = [0.5, 0.8];
/** What has ended before the difference: earlier statements, calls, attributes and fields. */
const CLOSED = /^.*[;⏎]|\((?:[^()]|\([^()]*\))*\)|\b[\w-]+="[^"]*"|\b\w+(?:: | ?=)[^,:=([{"']*,/g;
const OWNER =
  /(?<![\w$-]|\w:)([A-Za-z_][\w-]{3,60})["']?(?:: [\w[\]<>]{1,40})?(?: ?:?=(?![=>])|: )|(?<!new )\b((?:[A-Za-z_]\w{1,40}\.)?[A-Za-z_]\w{4,60})\(/g;
const DEPTHS: Record<string, number> = Object.assign(Object.create(null), { '(': 1, '[': 1, ')': -1, ']': -1 });

/** Each removed line with the added line that it became, in order. */
export function pairLines(block: Block): [HunkLine, HunkLine][] {
  const { removed, added } = block;
  if (removed.length === 1 && added.length === 1) return [[removed[0], added[0]] as [HunkLine, HunkLine]];
  return pairAlike(block, LEAST_LIKENESS);
}

/** The added lines that only touch up a removed one, and so say nothing new, each with that one. */
export function retouchedIn(blocks: Block[]): Map<HunkLine, HunkLine> {
  return new Map(blocks.flatMap((block) => pairAlike(block, RETOUCHED)).map(([old, now]) => [now, old]));
}

function pairAlike({ removed, added }: Block, least: number): [HunkLine, HunkLine][] {
  if (removed.length === 0 || added.length === 0) return [];
  const wordsOf = ({ text }: HunkLine) => new Set(tokenize(text).map((token) => token.trim()));
  const candidates = added.map(wordsOf);
  let next = 0;
  return removed.flatMap((old): [HunkLine, HunkLine][] => {
    const words = wordsOf(old);
    const scores = candidates.slice(next, next + REACH).map((other) => likeness(words, other));
    const best = Math.max(least, ...scores);
    if (!scores.includes(best)) return [];
    next += scores.indexOf(best) + 1;
    return [[old, added[next - 1] as HunkLine]];
  });
}

/** `f(a, a)` → `f(b, b)` gives two, `f(a)` → `f(a, b)` gives one with an empty `before`, and new spacing gives none. */
export function differencesOf(before: string, after: string): Difference[] {
  const { old, now, head, tail } = align(before, after);
  const cut = (start: number, fromEnd: number): Difference => ({
    before: join(old.slice(start, old.length - fromEnd)),
    after: join(now.slice(start, now.length - fromEnd)),
    lead: now.slice(Math.max(0, start - 2), start).join('') + (now[start]?.startsWith(' ') ? ' ' : ''),
  });
  const swapped = old.flatMap((token, index) => (isSame(token, now[index]) ? [] : index));
  if (old.length !== now.length || swapped.some((index) => swapped.includes(index + 1))) return [cut(head, tail)];
  return swapped.map((index) => cut(index, old.length - index - 1));
}

/** Both texts, cut down to the part that differs and `context` words or marks on each side of it. */
export function narrow(before: string, after: string, context: number): [string, string] {
  const { old, now, head, tail } = align(before, after);
  let [start, fromEnd] = [Math.max(0, head - context), Math.max(0, tail - context)];
  // `…queue.items.push(` says more than `….push(`.
  while (start > Math.max(0, head - 3 * context) && !old[start]?.startsWith(' ')) start--;
  const cut = (tokens: string[]) =>
    `${start && context ? '…' : ''}${join(tokens.slice(start, tokens.length - fromEnd))}${fromEnd && context ? '…' : ''}`;
  return [cut(old), cut(now)];
}

/** It was not cut short, and closes the brackets and quotes that it opens. */
export function isWhole(text: string): boolean {
  const count = (marks: RegExp) => text.match(marks)?.length ?? 0;
  const isBalanced = count(/[([{]/g) === count(/[)\]}]/g) && count(/["`]/g) % 2 === 0;
  return isBalanced && !/…|^[^([{]*[)\]}]/.test(text);
}

/** What the first difference is a part of: the name that is assigned to, or the function that is called. */
export function nameAround(before: string, after: string): string | undefined {
  const { now, head } = align(before, after);
  const lead = before && after ? join(now.slice(0, head + 1)).replace(CLOSED, '') : before + after;
  const names = Array.from(lead.matchAll(OWNER), ([, assigned, called]) => assigned ?? called);
  return names.at(before && after ? -1 : 0);
}

function align(before: string, after: string) {
  const [old, now] = [tokenize(before), tokenize(after)];
  const shortest = Math.min(old.length, now.length);
  let head = 0;
  while (head < shortest && isSame(old[head], now[head])) head++;
  let tail = 0;
  while (head + tail < shortest && isSame(old.at(-1 - tail), now.at(-1 - tail))) tail++;
  // `f(a)` → `g()` reads better than `f(a` → `g(`.
  const isOpen = (tokens: string[]) =>
    tokens.slice(head, tokens.length - tail).reduce((depth, token) => depth + (DEPTHS[token.trim()] ?? 0), 0) > 0;
  while (tail > 0 && DEPTHS[old.at(-tail)?.trim() ?? ''] === -1 && isOpen(old) && isOpen(now)) tail--;
  return { old, now, head, tail };
}

/** `1.2.3`, `gap-5` and `!==` are one token each. A token keeps the space before it. */
function tokenize(text: string): string[] {
  return (
    text.match(
      / ?(?:v?\d+(?:\.\d+)+|[\p{L}\p{N}_$]+(?:(?<=\p{L})-[\p{L}\p{N}]+)*|[=!<>]=+|[-=]>|&&|\|\||\?\?|::|\S)/gu,
    ) ?? []
  );
}

function isSame(a: string | undefined, b: string | undefined): boolean {
  return a?.trim() === b?.trim();
}

function join(tokens: string[]): string {
  return tokens.join('').trim();
}

export function likeness(a: Set<string>, b: Set<string>): number {
  return (2 * [...a].filter((word) => b.has(word)).length) / (a.size + b.size);
}

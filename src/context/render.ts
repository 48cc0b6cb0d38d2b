import { counted } from '../helpers/text.js';
import type { Skipped, Source } from '../model/change.js';
import { fitItems, listItems } from './budget.js';
import { plainLine } from './text.js';
import { type Body, fading, type Item, section } from './topic.js';

/** The frame of any block fits in this. */
export const LEAST_BUDGET = 300;
/** Agents cut a command's output at as little as 10 KB. */
export const DEFAULT_BUDGET = 8000;
const ID_LENGTH = 12;

export interface Gathered {
  topic: string;
  source: Source;
  items: Item[];
  body?: Body | undefined;
  skipped: Skipped[];
}

export interface Block {
  text: string;
  /** How many items there were before the budget was applied. */
  gathered: number;
  dropped: string[];
}

export function renderBlock({ topic, source, items: found, body, skipped }: Gathered, budget: number): Block {
  const frame = (lines: string[]) =>
    [`[CONTEXT_START:${topic}]`, stampOf(source), ...lines, '[CONTEXT_END]\n'].join('\n');
  if (body) return renderBody(body, frame, budget);
  const gaps = skipped.map(({ check, path, reason }, index) => ({
    text: `${path ?? check}: ${reason}`,
    rank: fading(index === 0 ? 1 : 4, index),
  }));
  const items = [...found, ...section('Not examined', gaps)].map(toPlain);
  const all = listItems(items);
  const whole = frame(linesOf(items, () => true));
  if (whole.length <= budget) return { text: whole, gathered: all.length, dropped: [] };

  const droppedFrom = (kept: Set<Item>) => all.filter((item) => !kept.has(item));
  const write = (kept: Set<Item>) =>
    frame([
      ...linesOf(items, (item) => kept.has(item)),
      ...(gaps.length > 0 && !kept.has(items.at(-1) as Item) ? [`Not examined: ${counted(gaps.length, 'part')}`] : []),
      describeDropped(droppedFrom(kept).length, all.length, whole),
    ]);
  const kept = fitItems(items, budget, write);
  return { text: write(kept), gathered: all.length, dropped: droppedFrom(kept).map(({ text }) => text) };
}

function renderBody({ count, write }: Body, frame: (lines: string[]) => string, budget: number): Block {
  const whole = frame(write(Infinity).lines);
  if (whole.length <= budget) return { text: whole, gathered: count, dropped: [] };
  const { lines, dropped } = write(budget - frame([describeDropped(count, count, whole)]).length);
  return { text: frame([...lines, describeDropped(dropped.length, count, whole)]), gathered: count, dropped };
}

function describeDropped(dropped: number, all: number, whole: string): string {
  return `Dropped ${dropped} of ${counted(all, 'item')}; --budget ${whole.length} holds all`;
}

/** The trace is the start of the fingerprint, as in a draft's marker, so the two can be compared by eye. */
function stampOf({ kind, base, head, fingerprint }: Source): string {
  const commit = (head ?? base)?.slice(0, ID_LENGTH) ?? 'none';
  return `commit: ${commit}  trace: ${fingerprint.slice(0, ID_LENGTH)}  source: ${kind}`;
}

function toPlain(item: Item): Item {
  return { ...item, text: plainLine(item.text), children: item.children?.map(toPlain) };
}

function linesOf(items: Item[], isKept: (item: Item) => boolean, indent = ''): string[] {
  const lines = items.filter(isKept).flatMap(({ text, isSummary, children = [] }) => {
    const isFolded = isSummary && children.every((child) => child.isDetail || !isKept(child));
    return [indent + text, ...linesOf(isFolded ? children.filter(isKept) : children, isKept, `${indent}  `)];
  });
  const gap = items.filter((item) => !item.isDetail && !isKept(item)).length;
  // A list that was cut must not pass for a whole one.
  return gap > 0 && indent ? [...lines, `${indent}(${gap} more)`] : lines;
}

import type { SymbolChange } from '../../model/symbols.js';
import type { Style } from '../style.js';

/** Longer signatures are cut down to the part that differs. */
const READABLE = 90;
const CONTEXT_TOKENS = 4;

/** "`before` → `after`", where the signature changed. */
export function signatureChange(
  { name, before, after }: Pick<SymbolChange, 'name' | 'before' | 'after'>,
  style: Style,
): string | undefined {
  if (before === undefined || after === undefined || before === after) return undefined;
  if (after === `export ${before}` || after === `pub ${before}`) return undefined;
  const [old, now] = [fromName(before, name), fromName(after, name)];
  const startAlike = before.slice(0, -old.length) === after.slice(0, -now.length);
  const form = startAlike ? [old, now] : [before, after];
  const pair = form.every((text) => text.length <= READABLE) ? form : differingParts(before, after);
  return pair.map(style.code).join(' → ');
}

/** Without the keywords and the receiver in front of a function's name. */
export function fromName(signature: string, name: string): string {
  const own = name.slice(name.lastIndexOf('.') + 1);
  const starts = ['(', '<', '[', ' ='].map((next) => signature.indexOf(` ${own}${next}`)).filter((at) => at >= 0);
  return starts.length > 0 ? signature.slice(Math.min(...starts) + 1) : signature;
}

function differingParts(before: string, after: string): string[] {
  const old = tokenize(before);
  const now = tokenize(after);
  const shortest = Math.min(old.length, now.length);
  let head = 0;
  while (head < shortest && old[head] === now[head]) head++;
  let tail = 0;
  while (head + tail < shortest && old.at(-1 - tail) === now.at(-1 - tail)) tail++;
  const start = Math.max(0, head - CONTEXT_TOKENS);
  const cut = Math.max(0, tail - CONTEXT_TOKENS);
  return [old, now].map(
    (tokens) =>
      `${start ? '…' : ''}${tokens
        .slice(start, tokens.length - cut)
        .join('')
        .trim()}${cut ? '…' : ''}`,
  );
}

function tokenize(signature: string): string[] {
  return signature.match(/\s?(?:\w+|\S)/g) ?? [];
}

import { lastPart } from '../../code/words.js';
import { narrow } from '../../facts/highlights/index.js';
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
  // One that was cut short may differ past the cut.
  if (before.endsWith('…') || after.endsWith('…')) return undefined;
  if (after === `export ${before}` || after === `pub ${before}`) return undefined;
  // A long type's signature leaves out its value.
  if ([before, after].some((text) => /^(?:export )?type \w+$/.test(text))) return undefined;
  const [old, now] = [fromName(before, name), fromName(after, name)];
  const startAlike = before.slice(0, -old.length) === after.slice(0, -now.length);
  const form = startAlike ? [old, now] : [before, after];
  const pair = form.every((text) => text.length <= READABLE) ? form : narrow(before, after, CONTEXT_TOKENS);
  return pair.some((text) => text.length > READABLE) ? undefined : pair.map(style.code).join(' → ');
}

/** Without the keywords and the receiver in front of a function's name. */
export function fromName(signature: string, name: string): string {
  const own = lastPart(name);
  const starts = ['(', '<', '[', ' ='].map((next) => signature.indexOf(` ${own}${next}`)).filter((at) => at >= 0);
  return starts.length > 0 ? signature.slice(Math.min(...starts) + 1) : signature;
}

import { truncate } from '../../helpers/text.js';
import type { DetailedHighlight } from '../../model/highlights.js';

const LONGEST = 170;
const END = /(?<!\b(?:e\.g|i\.e|etc|vs|cf)|\.|: \d)[.!?](?=\s+[^\sa-z]|\s*$)/;

/** Without its full stop. One that runs on is cut between two words. */
export function firstSentence(text: string): string {
  const line = text.replace(/\s+/g, ' ').trim();
  const sentence = line.slice(0, END.exec(line)?.index).replace(/[:,;]$/, '');
  return sentence.length <= LONGEST ? sentence : truncate(sentence, LONGEST).replace(/[ ,;:]+\S*$/, '…');
}

/** `steps."Run the tests".env` */
export function keyPath(keys: string[]): string {
  return keys.map((key) => (/ |^\./.test(key) && keys.length > 1 ? `"${key}"` : key)).join('.');
}

/** The last of the keys that a renamed setting had. The others stayed. */
export function formerKey({ subject, keys = [], before = '' }: Pick<DetailedHighlight, 'subject' | 'keys' | 'before'>) {
  return before.slice(subject.length - (keys.at(-1) ?? subject).length);
}

/** It has at least `fewest` words, and is mostly words: no code, list of classes or drawing. */
export function isProse(text: string, fewest: number): boolean {
  const parts = text.replace(/`[^`]*`/g, 'code').split(' ');
  const words = parts.filter((part) => /^["'(]?\p{L}+(?:['’]\p{L}+)?["').,:;!?…]*$/u.test(part));
  return words.length >= fewest && words.length >= 0.6 * parts.length;
}

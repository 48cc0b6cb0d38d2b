import { split } from 'change-case';
import type { Reading } from './reading.js';

/** How much a text is about what the change is about. Only its order among other texts means anything. */
export type Relevance = (text: string) => number;

const COMMON = new Set(
  `after also assert async await because been before being cannot class const could does else equal expect export false
  from func function have import instead into must only other private public return returns self should static string
  such test tests than that their them then there these they this true void were what when where which while will with
  without would`.split(/\s+/),
);

/** A word counts by how often the change brings it in, and more where code and its tests or docs both do. */
export function relevanceIn(readings: Reading[]): Relevance {
  const gains = new Map<string, { count: number; kinds: Set<string> }>();
  for (const { file, blocks } of readings) {
    const names = new Map<string, number>();
    for (const { kind, text } of blocks.flatMap(({ removed, added }) => [...removed, ...added])) {
      for (const name of text.match(/[A-Za-z]{4,60}/g) ?? []) {
        names.set(name, (names.get(name) ?? 0) + (kind === '+' ? 1 : -1));
      }
    }
    for (const [name, count] of names) {
      for (const word of count === 0 ? [] : stemsOf(name)) {
        const gain = gains.get(word) ?? { count: 0, kinds: new Set() };
        gains.set(word, { count: gain.count + Math.abs(count), kinds: gain.kinds.add(file.kind) });
      }
    }
  }
  return (text) => {
    const words = [...new Set(stemsOf(text))];
    const weights = words
      .map((word) => gains.get(word))
      .map((gain) => (gain ? Math.log(gain.count) + gain.kinds.size : 0));
    return weights.reduce((sum, weight) => sum + weight, 0) / Math.sqrt(words.length + 1);
  };
}

function stemsOf(text: string): string[] {
  const words = split(text).map((word) => word.toLowerCase());
  return words
    .filter((word) => word.length > 3 && !COMMON.has(word))
    .map((word) => word.replace(/(?:ing|e?d|e?s|e)$/, ''));
}

/** The most relevant first; texts that tie keep their order. */
export function mostRelevant<Item>(items: Item[], textOf: (item: Item) => string, relevance: Relevance): Item[] {
  const scored = items.map((item) => ({ item, score: relevance(textOf(item)) }));
  return scored.sort((a, b) => b.score - a.score).map(({ item }) => item);
}

import { languageOf } from '../../code/languages/index.js';
import { lastPart } from '../../code/words.js';
import { groupBy } from '../../helpers/groups.js';
import type { FileComparison } from './compare-file.js';
import type { Snapshot } from './snapshot.js';

const MOST_COMPARISONS = 2500;

/** For each removed symbol that was only renamed or moved, the added symbol that it became. */
export function findSuccessors(comparisons: FileComparison[]): Map<Snapshot, Snapshot> {
  const successors = new Map<Snapshot, Snapshot>();
  const taken = new Set<Snapshot>();
  const wordSets = new Map<Snapshot, Set<string>>();
  const words = (symbol: Snapshot) =>
    wordSets.get(symbol) ?? (wordSets.set(symbol, wordsOf(symbol)).get(symbol) as Set<string>);

  function pairUp(removed: Snapshot[], added: Snapshot[], keyOf: (symbol: Snapshot) => string, least: number): void {
    const candidates = groupBy(
      added.filter((each) => !taken.has(each)),
      keyOf,
    );
    for (const [key, olds] of groupBy(
      removed.filter((each) => !successors.has(each)),
      keyOf,
    )) {
      const news = candidates.get(key) ?? [];
      if (olds.length * news.length > MOST_COMPARISONS) continue;
      const pairs = olds.flatMap((old) => news.map((now) => ({ old, now, score: resemblance(old, now, words) })));
      for (const { old, now, score } of pairs.sort((a, b) => b.score - a.score)) {
        if (score < least || successors.has(old) || taken.has(now)) continue;
        successors.set(old, now);
        taken.add(now);
      }
    }
  }

  const everyRemoved = comparisons.flatMap((each) => each.removed);
  const everyAdded = comparisons.flatMap((each) => each.added);
  pairUp(everyRemoved, everyAdded, ({ path, kind, name }) => `${languageOf(path)} ${kind} ${name}`, 0.5);
  for (const { removed, added } of comparisons) {
    pairUp(removed, added, ({ kind, owner }) => `${kind} ${owner}`, 0.7);
    // The members of a renamed owner follow it.
    const byName = new Map(added.map((each) => [each.name, each]));
    const owners = new Map(removed.map((each) => [each.name, successors.get(each)?.name]));
    for (const member of removed) {
      const heir = member.owner && byName.get(`${owners.get(member.owner)}${member.name.slice(member.owner.length)}`);
      if (!heir || successors.has(member) || taken.has(heir)) continue;
      successors.set(member, heir);
      taken.add(heir);
    }
  }
  return successors;
}

/** From 0 to 1. Two short symbols look alike by chance, so they have to be equal, and `a = 1` also in place. */
function resemblance(old: Snapshot, now: Snapshot, words: (symbol: Snapshot) => Set<string>): number {
  const [a, b] = [words(old), words(now)];
  const shared = [...a].filter((word) => b.has(word)).length;
  const score = shared / (a.size + b.size - shared || 1);
  if (old.name === now.name || shared >= 12) return score;
  const inPlace = old.line === now.line;
  if (
    old.kind === 'constant' &&
    !inPlace &&
    /[=:]\s*(\d+|true|false|null|none|nil|\[\]|\{\}|""|'')?;?$|^\w+$/i.test(old.text)
  )
    return 0;
  return score === 1 ? 1 + Number(inPlace) : 0;
}

/** Pairs of neighbouring words, without the symbol's own name. */
function wordsOf({ text, name }: Snapshot): Set<string> {
  const own = lastPart(name);
  const words = (text.match(/[\p{L}\p{N}_$]+|[-+*/%<>!]/gu) ?? []).filter((word) => word !== 'export');
  const anonymous = words.map((word) => (word === own ? '' : word));
  return new Set(anonymous.map((word, index) => `${anonymous[index - 1]} ${word}`));
}

import type { Graph } from '../../../code/uses/modules/graph.js';
import { hasWord } from '../../../code/words.js';
import type { Suspect } from '../suspects.js';

/**
 * Confines each change to a member to the files that name the member, and the modules that those import.
 * A much used type would otherwise have most of the repository parsed. Drops a change that no file can depend on.
 */
export async function confine(suspects: Suspect[], graph: Graph): Promise<Suspect[]> {
  const { codebase, system } = graph;
  const clues = suspects.map(cluesTo);
  const words = clues.flat().flatMap((clue) => clue.toSorted((a, b) => b.length - a.length).slice(0, 1));
  const paths = await codebase.search(words, system.links.extensions);
  const texts = await Promise.all(paths.map(async (path) => (await codebase.read(path)) ?? ''));
  const confined = suspects.map(async (suspect, index) => {
    const own = clues[index] ?? [];
    if (own.some((clue) => clue.length === 0)) return [suspect];
    const holders = paths.filter((_, at) => own.some((clue) => clue.every((word) => hasWord(texts[at] ?? '', word))));
    const within = new Set(holders);
    const named = new Set(holders);
    for (const path of within) {
      const isBarrel = /(^|\/)(index|__init__)\.\w+$/.test(path);
      if (named.has(path) || isBarrel) for (const module of await graph.importsOf(path)) within.add(module);
    }
    return holders.length > 0 ? [{ ...suspect, within }] : [];
  });
  return (await Promise.all(confined)).flat();
}

/** A file with a stale use holds all the words of one of these lists. */
function cluesTo({ member, breach }: Suspect): string[][] {
  if (member) return [[member]];
  if (breach.type !== 'fields') return [[]];
  // An element's children go unnamed.
  const formerly = breach.formerlyRequired.filter((name) => name !== 'children');
  return [...breach.removed.map((name) => [name]), ...(breach.required.length > 0 ? [formerly] : [])];
}

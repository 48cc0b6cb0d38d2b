import { groupBy } from '../../../helpers/groups.js';
import { extensionOf } from '../../../helpers/paths.js';
import { hasWord, wordTest } from '../../words.js';
import { linkWords } from '../links.js';
import type { Target } from '../use.js';
import type { Graph } from './graph.js';

export interface Export<Of extends Target = Target> {
  path: string;
  name: string;
  target: Of;
}

/**
 * The files that hold one of the names and whose imports can lead to one of the modules.
 * It goes by text alone, so that a common name does not have every file parsed.
 */
export async function findCandidates(exports: Export[], graph: Graph): Promise<string[]> {
  const { codebase, system } = graph;
  // An importer calls a default export what it likes, but has to name the file.
  const words = [...new Set(exports.flatMap(({ path, name }) => (name === 'default' ? linkWords(path) : [name])))];
  const reaches = [...new Set(exports.map(({ target }) => target.within))];
  const matches = (await codebase.search(words, system.links.extensions)).filter((path) =>
    reaches.some((within) => within?.has(path) ?? true),
  );
  const holders = new Set(matches);
  const edges: { from: string; to: string }[] = [];
  const seen = new Set(matches);

  for (let wave = matches; wave.length > 0; ) {
    const found = await Promise.all(wave.map(async (from) => (await importsOf(from)).map((to) => ({ from, to }))));
    wave = [];
    for (const edge of found.flat()) {
      edges.push(edge);
      if (!seen.has(edge.to) && seen.add(edge.to)) wave.push(edge.to);
    }
  }

  async function importsOf(path: string): Promise<string[]> {
    const text = (system.links.extensions.includes(extensionOf(path)) && (await codebase.read(path))) || '';
    const isPackage = path.endsWith('__init__.py');
    const isHolder = words.some(wordTest(text, words.length));
    if (!isHolder) holders.delete(path);
    return isHolder || isPackage || system.wholesale.test(text) ? graph.importsOf(path) : [];
  }

  const importers = groupBy(edges, ({ to }) => to);
  const reached = new Set(exports.map(({ path }) => path));
  for (const module of reached) for (const { from } of importers.get(module) ?? []) reached.add(from);
  return matches.filter((path) => holders.has(path) && reached.has(path));
}

/**
 * Confines each target to the files that hold its clues, and the modules that those import.
 * A much used type would otherwise have most of the repository parsed. Drops a target that no file can depend on.
 */
export async function confine<Of extends Target>(targets: Of[], graph: Graph): Promise<Of[]> {
  const { codebase, system } = graph;
  const cluesTo = ({ clues, members }: Of) => clues ?? members?.map((member) => [member]) ?? [[]];
  const open = targets.filter(({ within }) => !within);
  const words = open.flatMap(cluesTo).flatMap((clue) => clue.toSorted((a, b) => b.length - a.length).slice(0, 1));
  const paths = await codebase.search(words, system.links.extensions);
  const texts = await Promise.all(paths.map(async (path) => (await codebase.read(path)) ?? ''));
  const confined = targets.map(async (target) => {
    const clues = cluesTo(target);
    if (target.within || clues.some((clue) => clue.length === 0)) return [target];
    const holders = paths.filter((_, at) => clues.some((clue) => clue.every((word) => hasWord(texts[at] ?? '', word))));
    const within = new Set(holders);
    const named = new Set(holders);
    for (const path of within) {
      const isBarrel = /(^|\/)(index|__init__)\.\w+$/.test(path);
      if (named.has(path) || isBarrel) for (const module of await graph.importsOf(path)) within.add(module);
    }
    return holders.length > 0 ? [{ ...target, within }] : [];
  });
  return (await Promise.all(confined)).flat();
}

import { groupBy } from '../../../helpers/groups.js';
import { hasWord, wordTest } from '../../words.js';
import { findByName } from '../by-name.js';
import { namesIn } from '../names.js';
import type { Search } from '../search.js';
import type { Target, Use } from '../use.js';
import { confine, findCandidates } from './candidates.js';
import type { Graph } from './graph.js';
import { findImported, findOwn } from './in-file.js';
import { followMembers, mayBeMember } from './members.js';

const MOST_ALIASES = 3;
const MOST_ROUNDS = 4;
const MOST_CARRIERS = 2000;

/** Whoever imports an instance need not name its class, so each round follows the names that the last one led to. */
export async function* findModuleUses<Of extends Target>(targets: Of[], graph: Graph, search: Search<Of>) {
  const followed = new Set<string>();
  const isNew = ({ index, path, name, carrier }: Of & { index: number }) => {
    const key = JSON.stringify([index, path, name, carrier]);
    return !followed.has(key) && followed.add(key);
  };
  let wave = (await confine(targets, graph)).map((target, index) => ({ ...target, index }));
  for (let round = 0; round < MOST_ROUNDS && wave.length > 0; round++) {
    const carriers: typeof wave = [];
    for await (const mentions of findMentions(wave, graph, search as Search<(typeof wave)[number]>)) {
      const members = mentions.flatMap((mention) => followMembers(mention, carriers));
      if (members[0]) search.spend(members[0].file, members.length);
      yield (round === 0 ? [...mentions, ...members] : members) as Use<Of>[];
    }
    wave = search.pursue(carriers.filter(isNew), MOST_CARRIERS) as typeof wave;
  }
  const owners = search.guesses ? targets.filter(({ members }) => members?.length) : [];
  for await (const uses of findByName(owners, search)) yield uses.filter(mayBeMember);
}

/** Everything that means one of the targets, in their own files and through any chain of imports. */
async function* findMentions<Of extends Target>(targets: Of[], graph: Graph, search: Search<Of>) {
  const { codebase } = graph;
  for (const [path, own] of groupBy(targets, (target) => target.path)) {
    const text = (await codebase.read(path)) ?? '';
    const mentioned = search.pursue(own.filter(({ name }) => hasWord(text, name)));
    const names = mentioned.length > 0 && (await namesIn(path, codebase));
    if (!names) continue;
    const uses = await findOwn(mentioned, names, graph);
    search.spend(names.file, uses.length);
    yield uses;
  }

  let exports = targets.flatMap((target) => target.importedAs.map((name) => ({ path: target.path, name, target })));
  const byExport = groupBy(exports, ({ path, name }) => `${name} ${path}`);
  const targetsAt = (path: string, name: string) => byExport.get(`${name} ${path}`)?.map(({ target }) => target) ?? [];
  for (let round = 0; round < MOST_ALIASES && exports.length > 0; round++) {
    const aliases: typeof exports = [];
    for (const path of await findCandidates(exports, graph)) {
      const holds = wordTest((await codebase.read(path)) ?? '', exports.length);
      const held = exports.filter(
        ({ name, target }) => (target.within?.has(path) ?? true) && (name === 'default' || holds(name)),
      );
      const wanted = new Set(held.filter(({ target }) => search.pursue([target])[0]).map(({ name }) => name));
      const names = wanted.size > 0 && (await namesIn(path, codebase));
      if (!names) continue;
      const uses = await findImported(wanted, targetsAt, names, graph);
      search.spend(names.file, uses.length);
      yield uses;
      if (uses.every(({ dangling }) => dangling)) continue;
      // Those who use it under another name did not turn up in this search.
      for (const [name, origin] of (await graph.surfaceOf(path))?.names ?? []) {
        if ('local' in origin || !wanted.has(origin.name ?? '') || (name === origin.name && name !== 'default'))
          continue;
        const [target] = (await graph.trace(path, name)).hops.flatMap((hop) => targetsAt(hop.path, hop.name));
        if (target) aliases.push({ path, name, target });
      }
    }
    exports = aliases;
  }
}

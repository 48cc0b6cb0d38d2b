import { groupBy } from '../../../model/groups.js';
import { hasWord } from '../../words.js';
import { readNames } from '../names.js';
import type { Reference, Target } from '../use.js';
import { findCandidates } from './candidates.js';
import type { Graph } from './graph.js';
import { findImported, findOwn } from './in-file.js';

const MOST_ALIASES = 3;

/** Everything that means one of the targets, in their own files and through any chain of imports. */
export async function findModuleReferences<Of extends Target>(targets: Of[], graph: Graph): Promise<Reference<Of>[]> {
  const { codebase, system } = graph;
  const namesIn = async (path: string) => {
    const file = await codebase.parse(path);
    return file && codebase.remember(`names ${path}`, () => readNames(file, system.dialect));
  };
  const found: Reference<Of>[][] = [];
  for (const [path, own] of groupBy(targets, (target) => target.path)) {
    const text = (await codebase.read(path)) ?? '';
    const mentioned = own.filter(({ name }) => hasWord(text, name));
    const names = mentioned.length > 0 && (await namesIn(path));
    if (names) found.push(await findOwn(mentioned, names, graph));
  }

  let exports = targets.flatMap((target) => target.importedAs.map((name) => ({ path: target.path, name, target })));
  const byExport = groupBy(exports, ({ path, name }) => `${name} ${path}`);
  const targetsAt = (path: string, name: string) => byExport.get(`${name} ${path}`)?.map(({ target }) => target) ?? [];
  for (let round = 0; round < MOST_ALIASES && exports.length > 0; round++) {
    const wanted = new Set(exports.map(({ name }) => name));
    const aliases: typeof exports = [];
    const candidates = await findCandidates(exports, graph);
    for (const names of await Promise.all(candidates.map(namesIn))) {
      if (!names) continue;
      const references = await findImported(wanted, targetsAt, names, graph);
      found.push(references);
      if (!references.some(({ dangling }) => !dangling)) continue;
      // Those who use it under another name did not turn up in this search.
      const { path } = names.file;
      for (const [name, origin] of (await graph.surfaceOf(path))?.names ?? []) {
        if ('local' in origin || !wanted.has(origin.name ?? '') || (name === origin.name && name !== 'default'))
          continue;
        const [target] = (await graph.trace(path, name)).hops.flatMap((hop) => targetsAt(hop.path, hop.name));
        if (target) aliases.push({ path, name, target });
      }
    }
    exports = aliases;
  }
  return found.flat();
}

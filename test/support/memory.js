import { structuredPatch } from 'diff';
import { openCodebase } from '../../src/code/codebase.js';
import { hasWord } from '../../src/code/words.js';
import { conclude } from '../../src/engine/conclude.js';
import { gatherFromRepository } from '../../src/engine/gather.js';
import { classifyFiles } from '../../src/facts/files/index.js';
import { createSecretScanner } from '../../src/facts/secrets/index.js';
import { DEFAULT_CONFIG } from '../../src/model/config.js';

// For long tables of cases about what code means. Every rule is also tested against real git.

export function treeOf(files) {
  const paths = Object.keys(files)
    .filter((path) => files[path] !== null)
    .sort();
  const globOf = (spec) =>
    new RegExp(
      `^${spec
        .replace(/^:\(\w+\)/, '')
        .replace(/[.+]/g, '\\$&')
        .replace(/\*+/g, '.*')}(/|$)`,
      'i',
    );
  return {
    read: async (path) => files[path] ?? undefined,
    list: async () => paths,
    async search(words, { wholeWords, ignoreCase, pathspecs } = {}) {
      const fold = (text) => (ignoreCase ? text.toLowerCase() : text);
      const holds = (text, word) => (wholeWords ? hasWord(text.replaceAll('$', ' '), word) : text.includes(word));
      return paths
        .filter((path) => pathspecs?.some((spec) => globOf(spec).test(path)) ?? true)
        .filter((path) => words.some((word) => holds(fold(files[path]), fold(word))));
    },
  };
}

export const codebaseOf = (files, skip = () => {}) => openCodebase(treeOf(files), skip);

function changedFile(path, old, now) {
  const hunks = structuredPatch(path, path, old ?? '', now ?? '', '', '', { context: 3 }).hunks.map((hunk) => {
    let { oldStart, newStart } = hunk;
    return hunk.lines
      .filter((line) => !line.startsWith('\\'))
      .map((line) => {
        const [kind, text] = [line[0], line.slice(1)];
        const number = kind === '-' ? oldStart : newStart;
        if (kind !== '+') oldStart++;
        if (kind !== '-') newStart++;
        return { kind, text, number };
      });
  });
  const count = (kind) => hunks.flat().filter((line) => line.kind === kind).length;
  const status = old === undefined ? 'added' : now === null ? 'deleted' : 'modified';
  const addsMarkers = hunks.flat().some(({ kind, text }) => kind === '+' && /^(?:<{7}|>{7})/.test(text));
  const [additions, deletions] = [count('+'), count('-')];
  return { path, status, additions, deletions, binary: false, mode: '100644', hunks, addsMarkers };
}

/** The analysis of writing `after` over `before`, without history. Null deletes; the same text elsewhere is a rename. */
export async function analysisInMemory(before, after, config = DEFAULT_CONFIG) {
  const paths = Object.keys(after).sort();
  const originOf = (path) =>
    !(path in before) && paths.find((old) => after[old] === null && before[old] === after[path]);
  const changed = paths
    .filter((path) => after[path] !== before[path] && !paths.some((other) => originOf(other) === path))
    .map((path) =>
      originOf(path)
        ? { ...changedFile(path, '', ''), status: 'renamed', oldPath: originOf(path) }
        : changedFile(path, before[path], after[path]),
    );
  const known = {
    before: treeOf(before),
    after: treeOf({ ...before, ...after }),
    history: { read: async () => [] },
    shared: async () => undefined,
    uncommitted: async () => undefined,
  };
  // Whatever else a collector asks of the repository, such as its commits, is an empty list.
  const repository = new Proxy(known, {
    get: (_, key) => (key in known || key === 'then' ? known[key] : async () => []),
  });
  const files = await classifyFiles(changed, config, repository.after);
  const gathering = { files, config, skipped: [] };
  const collected = await gatherFromRepository(gathering, repository, {});
  const source = { kind: 'staged', base: null, head: null, fingerprint: '' };
  const change = { source, files, publications: [], skipped: [], repository };
  return conclude({ change, files, gathering, collected, scanner: createSecretScanner(), isIgnored: () => false });
}

export const factsInMemory = async (...sides) => (await analysisInMemory(...sides)).report.facts;

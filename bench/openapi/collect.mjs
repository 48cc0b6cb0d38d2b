import { loadEngine } from '../../scripts/replay/engine.mjs';

const { apiCollector } = await loadEngine("export { apiCollector } from './src/facts/openapi/index.js';");

/** Runs the collector on one modified spec. Each side is a function from a path to its text, so git costs nothing. */
export async function collectApi(path, readBefore, readAfter) {
  const treeOf = (read) => ({ read: async (file) => read(file), search: async () => [path] });
  const files = [{ path, status: 'modified' }];
  const skipped = [];
  const { collect } = await apiCollector.load();
  const evidence = await collect({
    files,
    concerned: files,
    repository: { before: treeOf(readBefore), after: treeOf(readAfter) },
    skip: (reason) => skipped.push(reason),
  });
  return { ...evidence, skipped };
}

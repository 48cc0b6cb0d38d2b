import { collectorsFor, gatherContext } from '../../src/context/index.js';
import { renderBlock } from '../../src/context/render.js';
import { withRepositoryAnalysis } from '../../src/engine/repository.js';

/** A topic's items for the staged change, before any budget. */
export function gatherIn(repository, topic, name) {
  const options = { cwd: repository.root, only: collectorsFor(topic) };
  return withRepositoryAnalysis({ kind: 'staged' }, options, (analysis) => gatherContext(topic, name, analysis));
}

export async function contextIn(repository, topic, name) {
  return renderBlock(await gatherIn(repository, topic, name), 8000).text;
}

import { loadEngine } from '../../scripts/replay/engine.mjs';

export const engine = await loadEngine(`
  export { openGit } from './src/git/run.js';
  export { openBlobs } from './src/git/objects.js';
  export { commitTree } from './src/git/trees.js';
  export { DIFF_FLAGS, DIFF_SETTINGS } from './src/git/diff-options.js';
  export { readPatchText } from './src/git/saved-patch.js';
  export { MOST_COMMITS } from './src/git/history/ancestors.js';
  export { openLog } from './src/git/history/log.js';
  export { followRenames } from './src/git/history/renames.js';
  export { classifyFiles } from './src/facts/files/index.js';
  export { gatherFromRepository } from './src/engine/gather.js';
  export { COLLECTORS } from './src/engine/collectors.js';
  export { judge } from './src/engine/judge.js';
  export * from './src/facts/history/edits.js';
  export * from './src/facts/history/past.js';
  export * from './src/facts/history/test-expectation.js';
  export * from './src/facts/history/test-rates.js';
  export * from './src/facts/history/test-record.js';
  export * from './src/facts/history/testable.js';
  export * from './src/facts/suggestion/commitlint.js';
  export * from './src/facts/suggestion/convention.js';
  export * from './src/facts/suggestion/neighbours.js';
  export * from './src/facts/suggestion/traits.js';
  export * from './src/facts/suggestion/type-weights.js';
  export * from './src/facts/suggestion/type.js';`);

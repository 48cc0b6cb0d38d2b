import { isFixture } from '../../code/paths/roles.js';
import type { TestEvidence } from '../../model/tests.js';
import type { Collector } from '../collector.js';
import { collect, collectFromHunks } from './collect.js';
import { frameworksOf } from './frameworks.js';

export const testsCollector: Collector<TestEvidence> = {
  check: 'tests',
  empty: { added: [], weakened: [] },
  concerns: ({ kind, path, additions, deletions }) =>
    (kind === 'test' || (kind === 'source' && path.endsWith('.rs'))) &&
    additions + deletions > 0 &&
    frameworksOf(path) !== undefined &&
    !isFixture(path),
  load: async () => ({ collect }),
  fromPatch: collectFromHunks,
};

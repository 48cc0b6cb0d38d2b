import { isFixture } from '../../code/paths/roles.js';
import type { WeakenedTest } from '../../model/tests.js';
import type { Collector } from '../collector.js';
import { collect, collectFromHunks } from './collect.js';
import { FRAMEWORKS } from './frameworks.js';

export const weakenedTestsCollector: Collector<WeakenedTest[]> = {
  check: 'tests',
  empty: [],
  concerns: ({ kind, path, additions, deletions }) =>
    (kind === 'test' || (kind === 'source' && path.endsWith('.rs'))) &&
    additions + deletions > 0 &&
    FRAMEWORKS.some(({ files }) => files.test(path)) &&
    !isFixture(path),
  load: async () => ({ collect }),
  fromPatch: collectFromHunks,
};

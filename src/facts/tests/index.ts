import type { TestEvidence } from '../../model/tests.js';
import type { Collector } from '../collector.js';
import { collect, collectFromHunks, editsTests } from './collect.js';
import { isSwitchedOff } from './switched-off.js';

export const testsCollector: Collector<TestEvidence> = {
  check: 'tests',
  empty: { added: [], weakened: [] },
  concerns: (file) => editsTests(file) || isSwitchedOff(file),
  load: async () => ({ collect }),
  fromPatch: collectFromHunks,
};

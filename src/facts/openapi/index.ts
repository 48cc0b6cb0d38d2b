import { mayHoldSpec, patchResemblesSpec } from '../../code/openapi/recognize.js';
import { isRegularFile } from '../../helpers/hunks.js';
import type { ApiEvidence } from '../../model/api.js';
import type { Collector } from '../collector.js';

const empty: ApiEvidence = { changes: [], breaks: [] };

export const apiCollector: Collector<ApiEvidence> = {
  check: 'api',
  empty,
  concerns: (file) => file.kind !== 'lockfile' && file.kind !== 'ci' && isRegularFile(file) && mayHoldSpec(file.path),
  load: () => import('./collect.js'),
  fromPatch({ concerned, skip }) {
    for (const { path } of concerned.filter(patchResemblesSpec)) {
      skip('comparing a spec needs both of its versions, which a saved patch does not hold', path);
    }
    return empty;
  },
};

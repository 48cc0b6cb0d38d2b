import { CONFIG_FILE } from '../../config/load.js';
import type { WeakenedCheck } from '../../model/checks.js';
import type { Collector } from '../collector.js';
import { findAllowComments } from './allow-comments.js';
import { isOwnConfig } from './files.js';

export const checksCollector: Collector<WeakenedCheck[]> = {
  check: 'checks',
  empty: [],
  concerns: (file) => isOwnConfig(file) || findAllowComments(file).length > 0,
  concernsIgnored: isOwnConfig,
  load: () => import('./collect.js'),
  fromPatch({ concerned, skip }) {
    if (concerned.some(({ path }) => path === CONFIG_FILE)) skip('known only from a patch', CONFIG_FILE);
    return concerned.flatMap(findAllowComments);
  },
};

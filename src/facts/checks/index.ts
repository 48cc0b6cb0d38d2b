import { CONFIG_FILE } from '../../config/load.js';
import type { WeakenedCheck } from '../../model/checks.js';
import type { ClassifiedFile } from '../../model/evidence.js';
import type { Collector } from '../collector.js';
import { findAllowComments } from './allow-comments.js';
import { addedDirectives } from './directives.js';
import { changesMoreThanVersions, holdsSettings, isOwnConfig, runsCommands } from './files.js';

export const checksCollector: Collector<WeakenedCheck[]> = {
  check: 'checks',
  empty: [],
  concerns: (file) => isOwnConfig(file) || mayLoosen(file) || findAllowComments(file).length > 0,
  concernsIgnored: isOwnConfig,
  load: () => import('./collect.js'),
  fromPatch({ concerned, skip }) {
    for (const file of concerned)
      if (file.path === CONFIG_FILE || mayLoosen(file)) skip('known only from a patch', file.path);
    return concerned.flatMap(findAllowComments);
  },
};

function mayLoosen(file: ClassifiedFile): boolean {
  if (addedDirectives(file).length > 0) return true;
  return file.status !== 'added' && (runsCommands(file) || holdsSettings(file)) && changesMoreThanVersions(file);
}

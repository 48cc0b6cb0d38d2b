import type { WeakenedCheck } from '../../model/checks.js';
import type { RepositoryContext } from '../collector.js';
import { findAllowComments } from './allow-comments.js';
import { holdsSettings, isOwnConfig, runsCommands } from './files.js';
import { compareOwnConfig } from './own-config.js';
import { compareSettings } from './settings/compare.js';
import { compareSteps } from './steps/compare.js';
import { findSuppressions } from './suppressions.js';

export async function collect(context: RepositoryContext): Promise<WeakenedCheck[]> {
  const { concerned, repository } = context;
  const own = concerned.some(isOwnConfig) ? await compareOwnConfig(repository) : [];
  const allowances = concerned.flatMap(findAllowComments);
  context.confirm([...own, ...allowances]);
  const others = await Promise.all([
    concerned.some(runsCommands) ? compareSteps(context) : [],
    concerned.some((file) => holdsSettings(file) || runsCommands(file)) ? compareSettings(context) : [],
    findSuppressions(context),
  ]);
  return [...own, ...allowances, ...others.flat()];
}

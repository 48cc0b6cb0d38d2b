import type { WeakenedCheck } from '../../model/checks.js';
import type { RepositoryContext } from '../collector.js';
import { findAllowComments } from './allow-comments.js';
import { isOwnConfig } from './files.js';
import { compareOwnConfig } from './own-config.js';

export async function collect({ concerned, repository }: RepositoryContext): Promise<WeakenedCheck[]> {
  const own = concerned.some(isOwnConfig) ? await compareOwnConfig(repository) : [];
  return [...own, ...concerned.flatMap(findAllowComments)];
}

import { groupBy } from '../../helpers/groups.js';
import { folderOf } from '../../helpers/paths.js';
import type { Stray } from '../../model/strays.js';
import type { Collector, PatchContext, RepositoryContext } from '../collector.js';
import { matchName, recognize } from './recognize.js';

/** With this many files of one pattern, a repository keeps them on purpose. */
const HABIT = 3;

export const straysCollector: Collector<Stray[]> = {
  check: 'stray files',
  empty: [],
  concerns: (file) => recognize(file) !== undefined,
  load: async () => ({ collect }),
  fromPatch: findStrays,
};

async function collect(context: RepositoryContext): Promise<Stray[]> {
  const tracked = (await context.repository.before.list()).flatMap((path) => matchName(path) ?? []);
  const byPattern = groupBy(tracked, ({ sort, ignore }) => ignore ?? sort);
  return findStrays(context).filter(({ path, sort, ignore }) => {
    const alike = new Set(byPattern.get(ignore ?? sort)?.map((each) => each.path));
    if (sort === 'desktop' || sort === 'cache') return !alike.has(path);
    const neighbours = [...alike].filter((each) => folderOf(each) === folderOf(path));
    return !alike.has(path) && neighbours.length < (sort === 'log' || sort === 'built' ? 1 : HABIT);
  });
}

function findStrays({ concerned, files }: PatchContext): Stray[] {
  const listsSubmodules = files.some(({ path }) => path === '.gitmodules');
  const matches = concerned.flatMap((file) => {
    const match = recognize(file);
    return match && !(match.sort === 'repository' && listsSubmodules) ? { match, file } : [];
  });
  return [...groupBy(matches, ({ match }) => match.path).values()].map((group) => ({
    ...group[0].match,
    files: group.map(({ file }) => file.path),
  }));
}

import { groupBy } from '../../helpers/groups.js';
import { folderOf } from '../../helpers/paths.js';
import type { ClassifiedFile } from '../../model/evidence.js';
import type { Stray } from '../../model/strays.js';
import type { Collector, RepositoryContext } from '../collector.js';
import { matchName, recognize } from './recognize.js';

/** With this many files of one pattern, a repository keeps them on purpose. */
const HABIT = 3;

export const straysCollector: Collector<Stray[]> = {
  check: 'stray files',
  empty: [],
  concerns: (file) => recognize(file) !== undefined,
  load: async () => ({ collect }),
  fromPatch: ({ concerned }) => findStrays(concerned).filter(({ sort }) => sort !== 'repository'),
};

async function collect({ concerned, repository }: RepositoryContext): Promise<Stray[]> {
  const tracked = (await repository.before.list()).flatMap((path) => matchName(path) ?? []);
  const byPattern = groupBy(tracked, ({ sort, ignore }) => ignore ?? sort);
  const submodules = (await repository.after.read('.gitmodules')) ?? '';
  return findStrays(concerned).filter(({ path, sort, ignore }) => {
    if (sort === 'repository') return !submodules.includes(path);
    const alike = new Set(byPattern.get(ignore ?? sort)?.map((each) => each.path));
    if (sort === 'desktop' || sort === 'cache') return !alike.has(path);
    const neighbours = [...alike].filter((each) => folderOf(each) === folderOf(path));
    return !alike.has(path) && neighbours.length < (sort === 'log' || sort === 'built' ? 1 : HABIT);
  });
}

function findStrays(files: ClassifiedFile[]): Stray[] {
  const matches = files.flatMap((file) => {
    const match = recognize(file);
    return match ? { match, file } : [];
  });
  return [...groupBy(matches, ({ match }) => match.path).values()].map((group) => ({
    ...group[0].match,
    files: group.map(({ file }) => file.path),
  }));
}

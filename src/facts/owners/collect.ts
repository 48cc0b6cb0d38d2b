import type { Tree } from '../../model/change.js';
import type { Ownership } from '../../model/owners.js';
import type { RepositoryContext } from '../collector.js';

/** GitHub takes the first of the first three, and GitLab the first of the last three. */
const LOCATIONS = ['.github/CODEOWNERS', 'CODEOWNERS', 'docs/CODEOWNERS', '.gitlab/CODEOWNERS'];

export async function collect({ files, repository }: RepositoryContext): Promise<Ownership[]> {
  // As on the forges, the base decides: a change cannot choose its own reviewers.
  const found =
    (await findCodeowners(repository.before)) ??
    (files.some(({ path }) => LOCATIONS.includes(path)) ? await findCodeowners(repository.after) : undefined);
  if (!found) return [];
  const { assignOwners } = await import('./codeowners.js');
  return assignOwners(files, found.path, found.text);
}

async function findCodeowners(tree: Tree): Promise<{ path: string; text: string } | undefined> {
  const texts = await Promise.all(LOCATIONS.map((path) => tree.read(path)));
  return LOCATIONS.flatMap((path, index) => (texts[index] === undefined ? [] : { path, text: texts[index] }))[0];
}

import type { ClassifiedFile } from '../../model/evidence.js';
import type { Companion } from '../../model/history.js';
import type { RepositoryContext } from '../collector.js';
import { findCompanions, patternOf } from './companions.js';
import type { Past } from './past.js';
import { changesOnlyVersions } from './versions.js';

/** The usual companions that still exist, and that neither this change nor its branch has touched. */
export async function findMissingCompanions(
  edits: ClassifiedFile[],
  past: Past,
  { files, repository }: RepositoryContext,
): Promise<Companion[]> {
  const leaders = edits.filter((file) => file.kind !== 'manifest' || !changesOnlyVersions([file]));
  const changed = withPatterns(files.flatMap((file) => (file.oldPath ? [file.path, file.oldPath] : file.path)));
  const usual = findCompanions(leaders, changed, past);
  if (usual.length === 0) return [];

  const earlier = withPatterns(await repository.earlierOnBranch());
  // A file that is there but cannot be read, such as a large or binary one, exists all the same.
  const exists = async (name: string) =>
    name.includes('*') || (await repository.after.read(name).catch(() => '')) !== undefined;
  const isLeftBehind = async (name: string) => !earlier.has(name) && !past.isIgnored(name) && (await exists(name));
  const narrowed = usual.map(async (companion) => {
    const left = await Promise.all(companion.missing.map(isLeftBehind));
    return { ...companion, missing: companion.missing.filter((_, index) => left[index]) };
  });
  return (await Promise.all(narrowed)).filter(({ missing }) => missing.length > 0);
}

function withPatterns(paths: string[]): Set<string> {
  return new Set(paths.concat(paths.map(patternOf)));
}

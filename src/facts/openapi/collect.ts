import { findSpecs } from '../../code/openapi/find.js';
import { isNamedLikeSpec, resemblesFragment, resemblesSpec } from '../../code/openapi/recognize.js';
import type { ApiEvidence } from '../../model/api.js';
import { messageOf } from '../../model/errors.js';
import type { ClassifiedFile } from '../../model/evidence.js';
import type { RepositoryContext } from '../collector.js';

const MOST_FILES = 10_000;
const FILES_AT_ONCE = 200;

/** A cheap look at the text decides whether the tree is searched, and the search whether any parser loads. */
export async function collect(context: RepositoryContext): Promise<ApiEvidence> {
  const specs: ClassifiedFile[] = [];
  let mayBeReferenced = false;
  const files = filesToRead(context);
  for (let start = 0; start < files.length; start += FILES_AT_ONCE) {
    const batch = files.slice(start, start + FILES_AT_ONCE);
    const versions = await Promise.allSettled(batch.map((file) => readVersions(file, context)));
    for (const [index, file] of batch.entries()) {
      const result = versions[index];
      if (result?.status === 'fulfilled') {
        if (result.value.some(resemblesSpec)) specs.push(file);
        else mayBeReferenced ||= result.value.some(resemblesFragment);
      } else if (isNamedLikeSpec(file.path)) context.skip(messageOf(result?.reason), file.path);
    }
  }

  const inTree = specs.length > 0 || mayBeReferenced ? await findSpecs(context.repository.after) : [];
  if (specs.length === 0 && inTree.length === 0) return { changes: [], breaks: [] };
  const { examineSpecs } = await import('./examine.js');
  return examineSpecs(specs, inTree, context);
}

function filesToRead({ concerned, skip }: RepositoryContext): ClassifiedFile[] {
  if (concerned.length <= MOST_FILES) return concerned;
  skip(`only ${MOST_FILES} of ${concerned.length} YAML and JSON files were checked for specs`);
  const named = concerned.filter(({ path }) => isNamedLikeSpec(path));
  return [...new Set([...named, ...concerned])].slice(0, MOST_FILES);
}

async function readVersions({ path, oldPath, status }: ClassifiedFile, { repository }: RepositoryContext) {
  const texts = await Promise.all([
    status === 'added' ? undefined : repository.before.read(oldPath ?? path),
    status === 'deleted' ? undefined : repository.after.read(path),
  ]);
  return texts.filter((text) => text !== undefined);
}

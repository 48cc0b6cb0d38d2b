import { tryLoad } from '../../code/openapi/find.js';
import type { Spec } from '../../code/openapi/load.js';
import { listOperations } from '../../code/openapi/operations.js';
import { lazy } from '../../helpers/lazy.js';
import { compareText } from '../../helpers/text.js';
import type { ApiEvidence } from '../../model/api.js';
import { messageOf } from '../../model/errors.js';
import type { ClassifiedFile } from '../../model/evidence.js';
import type { RepositoryContext } from '../collector.js';
import { compareSpecs, type Outcome, outcomeOfAddition } from './compare/specs.js';
import { type Examined, withoutCopies } from './copies.js';
import { toEvidence } from './evidence.js';
import { reportGaps } from './gaps.js';
import { addressesOf, loadRevisions, type Revision, type SpecFile } from './revisions.js';

/** The path of the spec that has each address. */
type Homes = () => Map<string, string>;

export async function examineSpecs(changed: ClassifiedFile[], inTree: SpecFile[], context: RepositoryContext) {
  const revisions = (await loadRevisions(changed, inTree, context)).sort((a, b) => compareText(a.path, b.path));
  const arrivals = lazy(() => arrivalsIn(revisions));
  const survivors = revisions.some(({ after }) => !after) ? await homesIn(inTree, context) : arrivals;

  const examined: Examined[] = [];
  for (const revision of revisions) {
    const { path, after } = revision;
    try {
      reportGaps(revision, context.skip);
      const outcomes = outcomesOf(revision, after ? arrivals : survivors);
      examined.push({
        ...revision,
        evidence: toEvidence(path, after, outcomes, (reason) => context.skip(reason, path)),
      });
    } catch (error) {
      context.skip(messageOf(error), path);
    }
  }

  const generated = new Set(changed.filter(({ kind }) => kind === 'generated').map(({ path }) => path));
  const all = withoutCopies(examined, (path) => generated.has(path));
  return {
    changes: all.flatMap(({ changes }) => changes),
    breaks: all.flatMap(({ breaks }) => breaks),
  } satisfies ApiEvidence;
}

function outcomesOf({ path, before, after }: Revision, homes: Homes): Outcome[] {
  if (!before) return after ? listOperations(after).map(outcomeOfAddition) : [];
  const movedTo = (address: string) => (homes().get(address) === path ? undefined : homes().get(address));
  if (after) return compareSpecs(before, after, movedTo);

  const emptied: Spec = { ...before, root: {} };
  return compareSpecs(before, emptied, movedTo).map(({ difference, operations }) => {
    const deletion = { site: { node: emptied.root }, detail: 'the spec was deleted' };
    return { difference: difference.breaking ? { ...difference, ...deletion } : difference, operations };
  });
}

/** The operations that the change adds to any spec. */
function arrivalsIn(revisions: Revision[]): Map<string, string> {
  if (revisions.length < 2) return new Map();
  return new Map(
    revisions.flatMap(({ path, before, after }) => {
      const known = addressesOf(before);
      return [...addressesOf(after)].filter((address) => !known.has(address)).map((address) => [address, path]);
    }),
  );
}

/** Deleting a copy of a spec takes nothing from its clients. */
async function homesIn(inTree: SpecFile[], { repository }: RepositoryContext): Promise<Homes> {
  const homes = new Map<string, string>();
  for (const { path } of inTree) {
    const spec = await tryLoad(repository.after, path);
    if (typeof spec !== 'string') for (const address of addressesOf(spec)) homes.set(address, path);
  }
  return () => homes;
}

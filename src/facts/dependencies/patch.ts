import { readManifest } from '../../code/packages/manifests/pipeline.js';
import { addedLines, removedLines } from '../../helpers/hunks.js';
import type { HunkLine } from '../../model/change.js';
import type { DependencyChange } from '../../model/dependencies.js';
import type { PatchContext } from '../collector.js';

/** A saved patch shows a workflow's bumps, as each stands on one line. Other files need the repository. */
export function compareActionsInPatch({ concerned, skip }: PatchContext): DependencyChange[] {
  const read = (lines: HunkLine[]) =>
    new Map(readManifest(lines.map(({ text }) => text).join('\n')).requirements.map((each) => [each.name, each]));
  return concerned.flatMap((file) => {
    if (file.kind !== 'ci') {
      skip('known only from a patch', file.path);
      return [];
    }
    const before = read(removedLines(file));
    return [...read(addedLines(file)).values()].flatMap(({ name, spec, kind }) => {
      const from = before.get(name)?.spec;
      return from && from !== spec ? { path: file.path, name, from, to: spec, direct: true, kind } : [];
    });
  });
}

import { readHashes } from '../../../code/packages/origin.js';
import { readRequirementLines } from '../../../code/packages/requirement-lines.js';
import { groupBy } from '../../../helpers/groups.js';
import type { Lock } from '../documents.js';
import { resolveAmong } from '../reading/versions.js';

/** A requirements.txt as the lockfile of its requirements.in, or of itself. */
export function readLock(text: string): Lock {
  const lines = readRequirementLines(text);
  const packages = lines.flatMap(({ requirement, pinned, hashes }) =>
    pinned ? { name: requirement.name, version: pinned, hashes: hashes.flatMap(readHashes) } : [],
  );
  const byName = groupBy(packages, ({ name }) => name);
  // pip-compile leaves out the last three unless it is told otherwise.
  const listed = new Set([...lines.map(({ requirement }) => requirement.name), 'pip', 'setuptools', 'distribute']);
  return {
    packages,
    resolve: ({ name, spec, origin }) =>
      resolveAmong(byName.get(name), spec, 'python') ?? (listed.has(name) || origin ? {} : undefined),
  };
}

import type { Manifest } from '../manifest.js';
import { readRequirementLines } from '../requirement-lines.js';

export function readManifest(text: string, name: string): Manifest {
  return {
    requirements: readRequirementLines(text).map(({ requirement, pinned, comment }) => ({
      ...requirement,
      spec: pinned ?? requirement.spec,
      // A direct one is there "via -r requirements.in" or "via app (pyproject.toml)".
      role: /#\s+via\b/.test(comment) && !/ -r |\(\S+\)/.test(comment) ? 'indirect' : undefined,
      // Only an .in file has a lockfile other than itself.
      unchecked: requirement.unchecked || !name.endsWith('.in'),
    })),
  };
}

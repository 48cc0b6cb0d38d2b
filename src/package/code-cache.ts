import type { Script } from 'node:vm';
import { countCuts } from './deadline.js';
import { writeAtomically } from './files.js';
import { withUsualFlags } from './v8-flags.js';
import { hasReadWasm } from './wasm.js';

export interface MissingCache {
  script: Script;
  path: string;
}

/** A cache suits one release of Node. V8 saves only the functions that ran, so this waits for a run that parsed code. */
export function saveCodeCache({ script, path }: MissingCache): void {
  if (process.env.NODE_OPTIONS || countCuts() > 0 || !hasReadWasm()) return;
  try {
    writeAtomically(
      path,
      withUsualFlags(() => script.createCachedData()),
    );
  } catch {
    // A package that cannot be written to only starts more slowly.
  }
}

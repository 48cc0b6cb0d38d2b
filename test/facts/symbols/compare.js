import { summarize } from '../../../src/facts/symbols/changes.js';
import { compareFile } from '../../../src/facts/symbols/compare-file.js';

/** The symbol evidence for { path: [before, after] }, where '' is a missing side. */
export async function evidenceOf(files) {
  const comparisons = [];
  for (const [path, [before, after]] of Object.entries(files)) {
    const status = before === '' ? 'added' : after === '' ? 'deleted' : 'modified';
    comparisons.push(await compareFile({ path, status }, [before, after]));
  }
  return summarize(comparisons);
}

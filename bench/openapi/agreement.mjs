// How often "breaking or not" agrees with what the tests of oasdiff (Apache-2.0) expect of their pairs of specs.
// Usage: node bench/openapi.mjs agreement PATH_TO_A_CLONE_OF_OASDIFF
import { existsSync, readFileSync } from 'node:fs';
import { dirname, extname, join } from 'node:path';
import { collectApi } from './collect.mjs';
import { readCases } from './oasdiff-cases.mjs';

const [clone] = process.argv.slice(2);
if (!clone) {
  console.error('Usage: node bench/openapi.mjs agreement PATH_TO_A_CLONE_OF_OASDIFF');
  process.exit(2);
}

const cases = readCases(clone);
const differing = new Set();
for (const pair of cases) {
  const { before, after, breaking, decisive, test } = pair;
  const path = `spec${extname(after)}`;
  const { changes, skipped } = await collectApi(path, readerOf(path, before), readerOf(path, after));
  const ours = changes.filter((change) => change.breaking);
  if (ours.length > 0 === breaking) continue;
  differing.add(pair);
  console.log(
    `Breaking for ${breaking ? 'oasdiff' : 'us'} alone: ${test}${decisive ? '' : ' (one check)'}, ${before} -> ${after}`,
  );
  for (const { operation, detail } of (breaking ? changes : ours).slice(0, 2)) console.log(`  ${operation}: ${detail}`);
  for (const reason of skipped) console.log(`  skipped: ${reason}`);
}
printAgreement(
  'Pairs with a verdict on the whole pair',
  cases.filter(({ decisive }) => decisive),
);
printAgreement('With those that one check alone passed', cases);

function printAgreement(title, pairs) {
  const agreed = pairs.filter((pair) => !differing.has(pair)).length;
  const breaking = pairs.filter((pair) => pair.breaking).length;
  const share = ((100 * agreed) / pairs.length).toFixed(1);
  console.log(`${title}: ${agreed} of ${pairs.length} agree (${share}%); oasdiff expects ${breaking} to break`);
}

/** Presents a file of the clone under the spec's name, with its neighbours beside it. */
function readerOf(spec, file) {
  return (path) => {
    const real = join(clone, path === spec ? file : join(dirname(file), path));
    return existsSync(real) ? readFileSync(real, 'utf8').replaceAll('\r\n', '\n') : undefined;
  };
}

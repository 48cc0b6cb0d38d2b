// Fits the test model and the type model to the last 300 non-merge commits of each clone, and prints their weights.
// usage: node bench/history.mjs fit CLONE... [--keep FOLDER]      Give it other clones than those that you measure on.
import { parseArgs } from 'node:util';
import { readClones } from './clones.mjs';
import { engine } from './engine.mjs';
import { usesTypes } from './labels.mjs';
import { readTestRow, readTypeRow } from './rows.mjs';
import { fitSoftmax } from './softmax.mjs';

const PENALTY = 10;
const { values, positionals } = parseArgs({ allowPositionals: true, options: { keep: { type: 'string' } } });

const testRows = [];
const typeRows = [];
for await (const { commits } of readClones(positionals, values.keep)) {
  const isTyped = usesTypes(commits);
  for (const commit of commits) {
    testRows.push(await readTestRow(commit));
    if (isTyped) typeRows.push(await readTypeRow(commit));
  }
}

const weights = fitSoftmax(typeRows.filter(Boolean), PENALTY);
const traits = Object.keys(weights).flatMap((name) => (name.includes(' ') ? name.split(' ')[0] : []));
const tables = {
  TEST_WEIGHTS: fitSoftmax(testRows.filter(Boolean), PENALTY),
  VOTE_WEIGHTS: Object.fromEntries(Object.keys(engine.VOTE_WEIGHTS).map((name) => [name, weights[name]])),
  TRAIT_WEIGHTS: Object.fromEntries(
    traits.map((trait) => [trait, engine.WEIGHED_TYPES.map((type) => weights[`${trait} ${type}`] ?? 0)]),
  ),
};
for (const [name, table] of Object.entries(tables)) console.log(`${name} = ${JSON.stringify(table)};`);

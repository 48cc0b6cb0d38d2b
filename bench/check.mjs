// Measures `check` on real commits: node bench/check.mjs CLONE... [--count 300] [--wordings tuning,fresh] [--verbose]
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { parseArgs } from 'node:util';
import { analyzeCommit, loadEngine, recentCommits } from '../scripts/replay/engine.mjs';
import { fill, isFalseFor, slotsFor } from './check/plant.mjs';

const { values, positionals: clones } = parseArgs({
  allowPositionals: true,
  options: {
    count: { type: 'string', default: '300' },
    wordings: { type: 'string', default: 'tuning' },
    verbose: { type: 'boolean' },
  },
});
const engine = await loadEngine(`export { checkText } from './src/check/index.js';
  export { renderDraft, renderGiven } from './src/cli/drafts/render.js';`);
const sets = values.wordings
  .split(',')
  .filter(Boolean)
  .map((name) => [name, readWordings(name)]);
/** No error of `check` rests on another collector. */
const NEEDED = ['symbols', 'dependencies'];
const tallies = new Map();

for (const clone of clones) {
  for (const [turn, rev] of recentCommits(clone, Number(values.count)).entries()) {
    const label = `${basename(clone)} ${rev.slice(0, 9)}`;
    const measured = await analyzeCommit(engine, clone, rev, (analysis) => measure(analysis, turn, label), NEEDED);
    count('commits with missing objects', !measured);
  }
}
for (const [name, { hits, total }] of [...tallies].sort()) {
  console.log(`${name}: ${hits} of ${total} (${((100 * hits) / total).toFixed(1)}%)`);
}

async function measure(analysis, turn, label) {
  const [{ message } = { message: '' }] = await analysis.repository.commits();
  const given = await engine.renderGiven(message, analysis);
  const errorsIn = async (text, supplied = given) =>
    (await engine.checkText(text, analysis, { given: supplied })).problems.filter(({ level }) => level === 'error');
  const expectNone = (name, errors) => {
    count(name, errors.length > 0);
    for (const error of errors) console.log(`${name}  ${label}:${error.line}  ${error.message}`);
  };
  expectNone('real messages failed', await errorsIn(message));
  if (analysis.report.facts.files.length === 0) return true;

  const draft = await engine.renderDraft('summary', analysis);
  expectNone('filled drafts failed', await errorsIn(draft.replace(/\[TODO: .*\]/g, 'Said by the author.'), draft));

  const slots = slotsFor(analysis.report.facts, turn);
  for (const [set, wordings] of sets) {
    for (const [code, list] of Object.entries(wordings)) {
      const sentence = fill(list[turn % list.length], slots);
      if (sentence === undefined || !isFalseFor(code, analysis)) continue;
      const errors = (await errorsIn(`${message.split('\n', 1)[0]}\n\n${sentence}\n`)).filter(({ line }) => line > 1);
      if (code === 'innocent') expectNone(`${set}: true or unclaimed sentences failed`, errors);
      else {
        const caught = errors.some((error) => error.code === code);
        for (const name of ['all', code]) count(`${set}: caught, ${name}`, caught);
        if (!caught && values.verbose) console.log(`missed  ${label}  ${list[turn % list.length]}`);
      }
    }
  }
  return true;
}

function readWordings(name) {
  return JSON.parse(readFileSync(new URL(`check/${name}.json`, import.meta.url), 'utf8'));
}

function count(name, isHit) {
  const { hits, total } = tallies.get(name) ?? { hits: 0, total: 0 };
  tallies.set(name, { hits: hits + Number(isHit), total: total + 1 });
}

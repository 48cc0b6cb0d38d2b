// Measures `check` on real commits: node bench/check.mjs CLONE... [--count 300] [--wordings tuning,fresh]
// [--every 30] [--verbose]. Each wording is planted in every 30th commit, a wrong version or a denial wherever it is false.
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { parseArgs } from 'node:util';
import { analyzeCommit, loadEngine, recentCommits } from '../scripts/replay/engine.mjs';
import { fill, isFalseFor, isRare, slotsFor } from './check/plant.mjs';

const { values, positionals: clones } = parseArgs({
  allowPositionals: true,
  options: {
    count: { type: 'string', default: '300' },
    wordings: { type: 'string', default: 'fresh' },
    every: { type: 'string', default: '30' },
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
const NEEDED = ['symbols', 'dependencies', 'api', 'migrations', 'tests', 'highlights'];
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
for (const [set] of sets) {
  const kinds = [...tallies].filter(([name]) => name.startsWith(`${set}: caught`));
  const mean = kinds.reduce((sum, [, { hits, total }]) => sum + hits / total, 0) / kinds.length;
  console.log(`${set}: caught, mean of the kinds: ${(100 * mean).toFixed(1)}%`);
}

async function measure(analysis, turn, label) {
  const [commit] = await analysis.repository.commits();
  // As the command reads a file.
  const message = commit?.message.replaceAll('\r\n', '\n') ?? '';
  const { given, template } = await engine.renderGiven(message, analysis);
  const errorsIn = async (text, supplied = given) =>
    (await engine.checkText(text, analysis, { given: supplied, template })).problems.filter(
      ({ level }) => level === 'error',
    );
  const expectNone = (name, errors) => {
    count(name, errors.length > 0);
    for (const error of errors) console.log(`${name}  ${label}:${error.line}  ${error.message}`);
  };
  expectNone('real messages failed', await errorsIn(message));
  if (analysis.report.facts.files.length === 0) return true;

  const draft = await engine.renderDraft('summary', analysis);
  expectNone('filled drafts failed', await errorsIn(draft.replace(/\[TODO: .*\]/g, 'Said by the author.'), draft));

  const slots = await slotsFor(analysis, turn);
  const isSampled = turn % Number(values.every) === 0;
  for (const tree of [analysis.repository.before, analysis.repository.after]) rememberSearches(tree);
  for (const [set, wordings] of sets) {
    for (const [code, list] of Object.entries(wordings)) {
      if (!(isSampled || isRare(code)) || !isFalseFor(code, analysis)) continue;
      for (const wording of list) {
        const sentence = fill(wording, slots);
        if (sentence === undefined) continue;
        const errors = await errorsIn(`Subject\n\n${sentence}\n`);
        const caught = errors.some((error) => error.code === code.split(' ')[0]);
        if (code === 'innocent') count(`${set}: true or unclaimed sentences failed`, errors.length > 0);
        else count(`${set}: caught, ${code}`, caught);
        const isWrong = code === 'innocent' ? errors.length > 0 : !caught;
        if (isWrong && values.verbose)
          console.log(`misjudged  ${label}  ${code}  ${wording}  ${sentence}  ${errors[0]?.message ?? ''}`);
      }
    }
  }
  return true;
}

/** The wordings of one commit ask for the same few names. */
function rememberSearches(tree) {
  const { search } = tree;
  const answers = new Map();
  tree.search = (strings, options) => {
    if (!answers.has(`${strings}`)) answers.set(`${strings}`, search(strings, options));
    return answers.get(`${strings}`);
  };
}

function readWordings(name) {
  return JSON.parse(readFileSync(new URL(`check/${name}.json`, import.meta.url), 'utf8'));
}

function count(name, isHit) {
  const { hits, total } = tallies.get(name) ?? { hits: 0, total: 0 };
  tallies.set(name, { hits: hits + Number(isHit), total: total + 1 });
}

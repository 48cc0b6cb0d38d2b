// Holds our subject and account of real commits against the subjects that their authors wrote.
// usage: node bench/drafts.mjs CLONE... [--count 34] [--skip 0] [--list]
import { execFileSync } from 'node:child_process';
import { basename } from 'node:path';
import { parseArgs } from 'node:util';
import { analyzeCommit, loadEngine } from '../scripts/replay/engine.mjs';

const SHOWN = 900;
const BOT = /\[bot\]|\bbot\b|renovate|dependabot|github-actions|weblate|semantic-release/i;
const STOP_WORDS = new Set(
  `about after also been before being both does each from have instead into just more most only other over same should
  some such than that their them then there these they this those through under very were what when where which while
  will with without would your`.split(/\s+/),
);

const options = {
  count: { type: 'string', default: '34' },
  skip: { type: 'string', default: '0' },
  list: { type: 'boolean' },
};
const { values, positionals } = parseArgs({ allowPositionals: true, options });
const engine = await loadEngine(`
  export { describeChange } from './src/report/highlights/index.js';
  export { PLAIN } from './src/report/style.js';`);

const all = [];
const table = {};
for (const clone of positionals) {
  const outcomes = [];
  for (const commit of commitsByPeople(clone).slice(Number(values.skip))) {
    if (outcomes.length === Number(values.count)) break;
    const measured = (analysis) => measure(analysis, commit, basename(clone));
    const outcome = await analyzeCommit(engine, clone, commit.id, measured, ['highlights', 'commitMessage']);
    if (outcome) outcomes.push(outcome);
  }
  table[basename(clone)] = summarize(outcomes);
  all.push(...outcomes);
}
console.table({ ...table, all: summarize(all) });

function commitsByPeople(clone) {
  const log = execFileSync('git', ['-C', clone, 'log', '--no-merges', '-2000', '--format=%H%x00%an %ae%x00%s']);
  const commits = String(log)
    .trim()
    .split('\n')
    .map((line) => line.split('\0'));
  return commits.flatMap(([id, author, subject]) => (BOT.test(author) ? [] : { id, subject }));
}

function measure({ evidence, report }, commit, name) {
  if (evidence.files.length === 0) return undefined;
  const subject = report.facts.suggestion?.subject ?? '';
  const lines = Object.values(engine.describeChange(evidence.highlights, engine.PLAIN)).flat();
  const account = lines.map((line) => `- ${line}`).join('\n');
  const words = keyWords(commit.subject, evidence.files);
  const missed = words.filter((word) => !`${subject}\n${account.slice(0, SHOWN)}`.toLowerCase().includes(word));
  if (values.list)
    console.log(`\n## ${name} ${commit.id.slice(0, 9)} ${commit.subject}  [missed: ${missed}]\n${subject}\n${account}`);
  return {
    words: words.length,
    held: words.length - missed.length,
    subjectHolds: words.some((word) => subject.toLowerCase().includes(word)),
    length: account.length,
    countsFiles: /\b\d+ files?\b/.test(subject),
  };
}

/** The words of the subject, after its `type(scope):`, that stand in the changed lines and in no path. */
function keyWords(subject, files) {
  const paths = files.map(({ path, oldPath = '' }) => `${path} ${oldPath}`.toLowerCase()).join(' ');
  const lines = files.flatMap(({ hunks = [] }) => hunks.flat().flatMap(({ kind, text }) => (kind === ' ' ? [] : text)));
  const changed = lines.join('\n').toLowerCase();
  const words = subject
    .toLowerCase()
    .replace(/^\w+(\(.*?\))?!?: /, '')
    .match(/[a-z]{4,}/g);
  return [...new Set(words)].filter((word) => !STOP_WORDS.has(word) && changed.includes(word) && !paths.includes(word));
}

function summarize(outcomes) {
  const sum = (key) => outcomes.reduce((total, outcome) => total + Number(outcome[key]), 0);
  const share = (part, whole) => `${((100 * part) / whole).toFixed(1)}% of ${whole}`;
  return {
    'key words held': share(sum('held'), sum('words')),
    'median length': outcomes.map(({ length }) => length).sort((a, b) => a - b)[outcomes.length >> 1],
    'subjects with one': share(sum('subjectHolds'), outcomes.length),
    'of those that can': share(sum('subjectHolds'), outcomes.filter(({ words }) => words > 0).length),
    '"N files"': share(sum('countsFiles'), outcomes.length),
  };
}

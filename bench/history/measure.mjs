// Measures the two history rules and the suggestion on the last 300 non-merge commits of each clone.
// usage: node bench/history.mjs measure CLONE... [--keep FOLDER] [--list]
import { parseArgs } from 'node:util';
import { readClones } from './clones.mjs';
import { engine } from './engine.mjs';
import { hadTests, readHeader, stripTests, usesTypes } from './labels.mjs';

const CODES = ['TESTS_NOT_CHANGED', 'COMPANION_NOT_CHANGED'];
const NO_EVIDENCE = Object.fromEntries(Object.entries(engine.COLLECTORS).map(([key, { empty }]) => [key, empty]));
const options = { keep: { type: 'string' }, list: { type: 'boolean' } };
const { values, positionals } = parseArgs({ allowPositionals: true, options });

const all = [];
const table = {};
for await (const { name, commits } of readClones(positionals, values.keep)) {
  const outcomes = [];
  const isTyped = usesTypes(commits);
  for (const commit of commits) outcomes.push(await measure(commit, isTyped, `${name} ${commit.id.slice(0, 9)}`));
  table[name] = summarize(outcomes);
  all.push(...outcomes);
}
console.table({ ...table, all: summarize(all) });

async function measure(commit, isTyped, label) {
  const warnings = await findWarnings(commit, commit.files);
  const stripped = hadTests(commit) ? await findWarnings(commit, stripTests(commit.files)) : undefined;
  const header = isTyped && commit.files.length > 0 ? readHeader(commit.subject) : undefined;
  const suggestion = header && (await collect('commitMessage', commit.contextFor())).suggestion;
  if (values.list) {
    for (const { code, path, message } of warnings)
      console.log(`${label} ${code} ${path}  ${message}  [${commit.subject}]`);
    if (suggestion)
      console.log(`${label} ${suggestion.confident ? '!' : '?'} ${suggestion.subject}  [${commit.subject}]`);
  }
  return {
    untested: warnings.some(({ code }) => code === 'TESTS_NOT_CHANGED'),
    companion: warnings.some(({ code }) => code === 'COMPANION_NOT_CHANGED'),
    caught: stripped?.some(({ code }) => code === 'TESTS_NOT_CHANGED'),
    right: header && suggestion?.type === header.type,
    confident: header && Boolean(suggestion?.confident),
    rightScope: header && suggestion?.scope === header.scope,
  };
}

async function findWarnings(commit, files) {
  const context = commit.contextFor(files);
  const history = context.concerned.length > 0 ? await collect('history', context) : engine.COLLECTORS.history.empty;
  const findings = engine.judge(
    { ...NO_EVIDENCE, files, symbols: commit.symbols, history },
    engine.DEFAULT_CONFIG,
    CODES,
  );
  return findings.filter(({ level }) => level === 'warning');
}

async function collect(key, context) {
  return (await engine.COLLECTORS[key].load()).collect(context);
}

function summarize(outcomes) {
  const share = (key, among = outcomes) => {
    const known = among.filter((outcome) => outcome[key] !== undefined);
    const hits = known.filter((outcome) => outcome[key]).length;
    return known.length > 0 ? `${((100 * hits) / known.length).toFixed(1)}% of ${known.length}` : '';
  };
  return {
    untested: share('untested'),
    companion: outcomes.filter(({ companion }) => companion).length,
    'stripped, caught': share('caught'),
    'type right': share('right'),
    confident: share('confident'),
    'confident, right': share(
      'right',
      outcomes.filter(({ confident }) => confident),
    ),
    'scope right': share('rightScope'),
  };
}

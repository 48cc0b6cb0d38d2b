#!/usr/bin/env node
// Prints the facts of a change as JSON. Takes the report flags of change-facts: see --help.
// With --brief it prints the warnings and then the draft, whose kind --as chooses.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { briefOf, MANY_FILES } from './brief.mjs';
import { readEngine, runEngine } from './find-engine.mjs';

const args = process.argv.slice(2).filter((arg) => arg !== '--brief');
const isAboutTool = args.some((arg) => ['--help', '-h', '--version', '--self-test'].includes(arg));
if (process.argv.includes('--brief') && !isAboutTool) printBrief(args);
// The last --format wins, so this one is a default.
else runEngine(['--format', 'json', ...args]);

function printBrief(given) {
  const source = given.filter((arg, index) => !/^--as(=|$)/.test(arg) && given[index - 1] !== '--as');
  const input = given.some((arg) => ['--stdin', '-', '--diff=-'].includes(arg)) ? readFileSync(0) : undefined;
  // The report goes first: it refuses --out, so this script never writes.
  const report = readEngine([...source, '--format', 'json'], { input });
  const draft = report && readEngine(['draft', ...given], { input });
  if (!draft) return;
  const { facts, source: revisions } = JSON.parse(report.stdout);
  const size = facts.totals.files > MANY_FILES ? sizeOfDiff(revisions) : undefined;
  process.stdout.write(briefOf(facts, draft.stdout || draft.stderr, size));
}

/** Undefined where git cannot tell, as for untracked files or a saved patch. */
function sizeOfDiff({ kind, base, head }) {
  if (!base || !(head || kind === 'staged')) return undefined;
  const plain = ['diff', '--no-color', '--no-ext-diff', '--no-textconv', '-M'];
  const { status, stdout } = spawnSync('git', [...plain, base, head ?? '--cached'], { encoding: 'utf8' });
  // Past a megabyte git is stopped, and a quarter of that is more than any budget.
  return status === 0 ? stdout.length : undefined;
}

#!/usr/bin/env node
// Prints the facts of a change as JSON. Takes the report flags of change-facts: see --help.
// With --brief it prints a screen of text: the warnings, what the checklist says of them, and then the facts.
import { readFileSync } from 'node:fs';
import { readEngine, runEngine } from './find-engine.mjs';

const args = process.argv.slice(2);
// The last --format wins, so this one is a default.
if (!args.includes('--brief')) runEngine(['--format', 'json', ...args]);
else printBrief(readEngine(args.filter((arg) => arg !== '--brief')));

function printBrief(output) {
  if (!output) return;
  const checklist = readFileSync(new URL('../references/review-checklist.md', import.meta.url), 'utf8');
  const warnings = output.stderr.split('\n').filter((line) => /^(error|warning) /.test(line));
  const advice = checklist
    .split(/^## /m)
    .slice(1)
    .map((section) => section.split(/\r?\n/).filter(Boolean))
    .filter(([code]) => warnings.some((line) => line.includes(`  ${code} `)))
    .map((lines) => lines.join('\n'));
  const parts = [output.stderr, ...advice, output.stdout].map((part) => part.trim());
  console.log(parts.filter(Boolean).join('\n\n'));
}

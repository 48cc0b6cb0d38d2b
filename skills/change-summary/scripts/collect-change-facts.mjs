#!/usr/bin/env node
// Prints the facts of a change as JSON, or with --brief as a screen of text that starts with the warnings.
// Takes the report flags of change-facts: see --help.
import { briefOf } from './brief.mjs';
import { readEngine, runEngine } from './find-engine.mjs';

const args = process.argv.slice(2);
if (args.includes('--brief')) {
  const output = readEngine(args.filter((arg) => arg !== '--brief'));
  if (output) process.stdout.write(briefOf(output));
} else {
  // The last --format wins, so this one is a default.
  runEngine(['--format', 'json', ...args]);
}

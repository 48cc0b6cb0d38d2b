#!/usr/bin/env node
// Prints the facts of a change as JSON. Takes the report flags of change-facts: see --help.
import { runEngine } from './find-engine.mjs';

// The last --format wins, so this one is a default.
runEngine(['--format', 'json', ...process.argv.slice(2)]);

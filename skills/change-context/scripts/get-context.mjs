#!/usr/bin/env node
// Prints a block of context about the repository and its change. Takes the arguments of `change-facts context`.
import { runEngine } from './find-engine.mjs';

runEngine(['context', ...process.argv.slice(2)]);

#!/usr/bin/env node
// Prints the diff in reading order, on a budget. Takes the arguments of `change-facts context diff`.
import { runEngine } from './find-engine.mjs';

runEngine(['context', 'diff', ...process.argv.slice(2)]);

#!/usr/bin/env node
// Prints a draft of the change's summary. Takes the arguments of `change-facts draft`.
import { runEngine } from './find-engine.mjs';

runEngine(['draft', ...process.argv.slice(2)]);

#!/usr/bin/env node
// Holds a finished summary against the change. Takes the arguments of `change-facts check`.
import { runEngine } from './find-engine.mjs';

runEngine(['check', ...process.argv.slice(2)]);

#!/usr/bin/env node
const { existsSync, readFileSync } = require('node:fs');
const { join } = require('node:path');
const { Script } = require('node:vm');

const folder = join(__dirname, '..', 'dist', 'lib');
const filename = join(folder, 'cli.js');
const cache = join(folder, 'cli.cache');

if (!existsSync(filename)) {
  console.error('change-facts: this copy is not built; run `npm ci` in its folder');
  process.exit(2);
}

// The code cache spares compiling on every run. Another version of Node ignores it, and compiles.
const cachedData = existsSync(cache) ? readFileSync(cache) : undefined;
const script = new Script(readFileSync(filename, 'latin1'), { filename, cachedData });
script.runInThisContext()(require, folder, filename).start(process.argv.slice(2));

#!/usr/bin/env node
// Old versions of Node must be able to read this file, so that they get to its first message.
// biome-ignore-all lint/style/useNodejsImportProtocol: Node 12 does not know the prefix
const { existsSync, readFileSync } = require('fs');
const { join } = require('path');
const { Script } = require('vm');

const folder = join(__dirname, '..', 'dist', 'lib');
const filename = join(folder, 'cli.js');
const [major, minor] = process.versions.node.split('.').map(Number);

if (!(major > 22 || (major === 22 && minor >= 3) || (major === 20 && minor >= 19))) {
  giveUp(`it needs Node 20.19, or 22.3 or newer, and this is ${process.version}`);
}
if (!existsSync(filename)) giveUp('this copy is not built; run `npm ci` in its folder');

// The code cache spares compiling on every run. Node accepts one from a neighbouring release, and then crashes.
const cache = join(folder, `cli-${process.version}-${process.versions.v8}-${process.platform}-${process.arch}.cache`);
const cachedData = existsSync(cache) ? readFileSync(cache) : undefined;
const script = new Script(readFileSync(filename, 'latin1'), { filename, cachedData });
script
  .runInThisContext()(require, folder, filename)
  .start(process.argv.slice(2), cachedData ? undefined : { script, path: cache });

function giveUp(cause) {
  console.error(`change-facts: nothing was checked: ${cause}`);
  // Any other status would stop a commit, or send an agent back for ever.
  const isHarmlessHook = process.argv[2] === 'hook' && process.argv[3] !== 'pre-push';
  process.exit(isHarmlessHook ? 0 : 2);
}

import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { bundle, ROOT } from './build/bundle.mjs';
import { trainCodeCache } from './build/code-cache.mjs';
import { renderNotices } from './build/notices.mjs';
import { copyParsers } from './build/wasm.mjs';

const dist = join(ROOT, 'dist');
rmSync(join(dist, 'lib'), { recursive: true, force: true });
mkdirSync(join(dist, 'lib'), { recursive: true });

const bundles = await Promise.all([
  bundle({ entryPoints: ['src/index.ts'], outfile: 'dist/lib/index.cjs', minify: true }),
  // One function expression, for the launcher to compile with its code cache.
  bundle({
    entryPoints: ['src/cli/start.ts'],
    outfile: 'dist/lib/cli.js',
    minify: true,
    banner: { js: '(function(require,__dirname,__filename){"use strict";const module={exports:{}};' },
    footer: { js: 'return module.exports})' },
  }),
]);

// Node reads a one-byte string several times as fast.
const cli = join(dist, 'lib', 'cli.js');
const escaped = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
writeFileSync(cli, readFileSync(cli, 'utf8').replace(/[\u0080-\uffff]/g, escaped));

const parserPackages = copyParsers(dist);
trainCodeCache();

const metafiles = bundles.map((result) => result.metafile);
writeFileSync(join(dist, 'THIRD-PARTY-NOTICES.txt'), `${renderNotices(metafiles, parserPackages)}\n`);

// They take as long as all the rest, and no test needs them.
if (!process.argv.includes('--no-types')) writeTypes();

/** The entry's types refer to the model alone; the rest is not public. */
function writeTypes() {
  const types = join(dist, 'types');
  rmSync(types, { recursive: true, force: true });
  execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', '-p', 'scripts/build'], {
    cwd: ROOT,
    stdio: 'inherit',
  });
  for (const name of readdirSync(types)) {
    if (name !== 'index.d.ts' && name !== 'model') rmSync(join(types, name), { recursive: true });
  }
}

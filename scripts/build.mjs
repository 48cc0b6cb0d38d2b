import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { bundle, ROOT } from './build/bundle.mjs';
import { trainCodeCache } from './build/code-cache.mjs';
import { renderNotices } from './build/notices.mjs';

const dist = join(ROOT, 'dist');
rmSync(dist, { recursive: true, force: true });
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

const assets = join(ROOT, 'scripts', 'assets');
const assetPackages = [];
for (const name of readdirSync(assets)) {
  const { default: copy } = await import(pathToFileURL(join(assets, name)));
  assetPackages.push(...(await copy(dist)));
}

trainCodeCache();

const metafiles = bundles.map((result) => result.metafile);
writeFileSync(join(dist, 'THIRD-PARTY-NOTICES.txt'), `${renderNotices(metafiles, assetPackages)}\n`);

// The entry's types refer to the model alone; the rest is not public.
execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', '-p', 'scripts/build'], {
  cwd: ROOT,
  stdio: 'inherit',
});
for (const name of readdirSync(join(dist, 'types'))) {
  if (name !== 'index.d.ts' && name !== 'model') rmSync(join(dist, 'types', name), { recursive: true });
}

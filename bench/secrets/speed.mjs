// Processor time of the secret scan alone: on text made to be slow, at two sizes, and on the history of any clones.
// usage: node bench/secrets.mjs speed [--megabytes 50] [CLONE...]
import { execFileSync } from 'node:child_process';
import { basename } from 'node:path';
import { parseArgs } from 'node:util';
import { loadEngine } from '../../scripts/replay/engine.mjs';
import { createFiller } from './random.mjs';

const { values, positionals: clones } = parseArgs({
  allowPositionals: true,
  options: { megabytes: { type: 'string', default: '50' } },
});
const { createSecretScanner, readPatch } = await loadEngine(`
  export { createSecretScanner } from './src/facts/secrets/index.js';
  export { readPatch } from './src/git/patch/reader.js';`);
const fill = createFiller(1);

const UNITS = {
  'minified code': 'function a1(e,t){return e.key===t.token?n[2]:"https://shop.io/"+t.id}',
  base64: fill('<b60000>'),
  'one letter': 'A',
  'token prefixes': 'ghp_1 sk-ant-AKIA-xoxb-1-npm_SG.eyJ.eyJ',
  'credential names': 'password=token1=secret:key=',
  logins: 'a://b:c1@',
  'key headers': `-----BEGIN ${'PRIVATE'} KEY-----`,
  'the same token': fill('ghp_<a36> '),
};

for (const clone of clones) report(basename(clone), historyOf(clone));
for (const [name, unit] of Object.entries(UNITS)) {
  for (const megabytes of [values.megabytes / 10, Number(values.megabytes)]) {
    const text = Buffer.alloc(megabytes * 1e6, unit).toString();
    report(`one line of ${name}`, [[{ path: 'a.js', status: 'added' }, [{ kind: '+', text, number: 1 }]]]);
  }
}

function historyOf(clone) {
  const hunks = [];
  let publication;
  const reader = readPatch({
    onSection({ path, status }) {
      publication = { path, status, commit: String(hunks.length) };
    },
    onHunk: (_, hunk) => hunks.push([publication, hunk]),
  });
  const log = ['-C', clone, 'log', '--patch', '--format=', '--no-merges', '--max-count=1000'];
  reader.push(execFileSync('git', log, { encoding: 'utf8', maxBuffer: 2 ** 29 }));
  reader.end();
  return hunks;
}

function report(name, hunks) {
  const megabytes = hunks.flatMap(([, hunk]) => hunk).reduce((sum, { text }) => sum + text.length + 1, 0) / 1e6;
  const before = process.cpuUsage();
  const scanner = createSecretScanner();
  for (const [publication, hunk] of hunks) scanner.scan(publication, hunk);
  scanner.hits();
  const seconds = process.cpuUsage(before).user / 1e6;
  console.log(
    `${name}: ${megabytes.toFixed(0)} MB in ${seconds.toFixed(2)} s, ${(megabytes / seconds).toFixed(0)} MB/s`,
  );
}

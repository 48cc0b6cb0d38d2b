// Holds each lockfile reader against a full parser or the package manager's own, and against files cut short.
// Usage: node bench/lockfiles.mjs CLONE_OR_FILE... [--versions 20]
// Of a clone it takes that many versions of each lockfile name, spread over the history. Needs python3 and ruby.
import { execFileSync } from 'node:child_process';
import { readFileSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import { parseArgs } from 'node:util';
import { loadEngine } from '../scripts/replay/engine.mjs';
import { oracleFor } from './lockfiles/oracles.mjs';

const CUTS = 10;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { versions: { type: 'string', default: '20' } },
});
const { lockFormatOf } = await loadEngine("export { lockFormatOf } from './src/facts/dependencies/formats.js';");
const results = {};

for (const { label, path, text } of positionals.flatMap(samplesOf)) {
  const { readLock } = await lockFormatOf(path).load();
  const { format, read } = oracleFor(basename(path), text);
  results[format] ??= { files: 0, packages: 0, differing: 0, cuts: 0, cutsMissed: 0 };
  const result = results[format];
  const [expected, actual] = [attempt(() => [...new Set(read(text))].sort()), attempt(() => describe(readLock(text)))];
  result.files++;
  result.packages += expected?.length ?? 0;
  if (String(expected) !== String(actual)) {
    result.differing++;
    const only = (own, other) => own?.filter((entry) => !other?.includes(entry)).slice(0, 2) ?? 'refused';
    console.log(`${label}: reader ${only(actual, expected)}; oracle ${only(expected, actual)}`);
  }
  for (let cut = 1; actual && cut <= CUTS; cut++) {
    const shorter = attempt(() => describe(readLock(text.slice(0, Math.floor((text.length * cut) / (CUTS + 1))))));
    result.cuts++;
    if (shorter && String(shorter) !== String(actual)) result.cutsMissed++;
  }
}
console.table(results);
process.exitCode = Object.values(results).some(({ differing }) => differing > 0) ? 1 : 0;

/** Name, version and first hash of each package. A package from git or a URL is compared by name. */
function describe({ packages, cutShort }) {
  if (cutShort) throw new Error('cut short');
  const lines = packages.map(({ name, version, origin, hashes }) =>
    origin?.includes(' ') ? name : `${name} ${version} ${hashes[0]?.[1] ?? ''}`,
  );
  return [...new Set(lines)].sort();
}

function attempt(read) {
  try {
    return read();
  } catch (error) {
    if (error.code === 'ENOENT') throw error;
    return undefined;
  }
}

function samplesOf(place) {
  if (statSync(place).isFile()) return [{ label: place, path: place, text: readFileSync(place, 'utf8') }];
  const git = (...args) =>
    execFileSync('git', ['-C', place, ...args], { encoding: 'utf8', maxBuffer: 2 ** 28, stdio: 'pipe' });
  const log = git(
    'log',
    '--raw',
    '--no-abbrev',
    '--no-renames',
    '--format=',
    '--',
    '*lock*',
    '*shrinkwrap*',
    '*go.sum',
    '*requirements*',
  );
  const byName = new Map();
  for (const [, blob, path] of log.matchAll(/^:\S+ \S+ \S+ (\S+) [AM]\t(.*)$/gm)) {
    if (!lockFormatOf(path)) continue;
    if (!byName.has(basename(path))) byName.set(basename(path), []);
    byName.get(basename(path)).push({ blob, path });
  }
  return [...byName.values()]
    .flatMap((versions) =>
      versions.filter((_, index) => index % Math.ceil(versions.length / Number(values.versions)) === 0),
    )
    .flatMap(({ blob, path }) => {
      const text = attempt(() => git('cat-file', 'blob', blob).replaceAll('\r\n', '\n'));
      return text ? { label: `${place} ${path} ${blob.slice(0, 10)}`, path, text } : [];
    });
}

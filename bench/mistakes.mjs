// Replays commits whose authors later mended a slip in them, and counts the slips that a warning names.
// mistakes/pairs.json lists them; mistakes/mine.mjs is how they were chosen.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { analyzeCommit, loadEngine } from '../scripts/replay/engine.mjs';
import { namesSlip } from './mistakes/names-slip.mjs';

const USAGE = 'usage: node bench/mistakes.mjs FOLDER_OF_CLONES... [--kind KIND,KIND] [--misses] [--cli PATH]';

const { values, positionals: folders } = parseArgs({
  allowPositionals: true,
  options: { kind: { type: 'string' }, misses: { type: 'boolean' }, cli: { type: 'string' } },
});
const all = JSON.parse(readFileSync(new URL('mistakes/pairs.json', import.meta.url), 'utf8'));
const kinds = [...new Set(all.map((pair) => pair.kind))].sort();
const wanted = values.kind?.split(',') ?? kinds;
if (folders.length === 0 || wanted.some((kind) => !kinds.includes(kind))) {
  console.error(`${USAGE}\nkinds: ${kinds.join(', ')}`);
  process.exit(2);
}

const pairs = all.filter((pair) => wanted.includes(pair.kind));
const engine = values.cli ? undefined : await loadEngine();
const results = [];
for (const pair of pairs) {
  const clone = cloneOf(pair.repository);
  if (!clone) continue;
  const report = engine
    ? await analyzeCommit(engine, clone, pair.slip, (analysis) => analysis.report)
    : run(clone, pair);
  if (!report) {
    console.error(`could not replay ${pair.repository} ${pair.slip}; it counts as not named`);
    process.exitCode = 1;
  }
  const named = report?.facts.warnings.some((finding) => namesSlip(finding, pair)) ?? false;
  results.push({ ...pair, named });
  // The kept repositories tell something only while nobody tunes on them.
  if (values.misses && !named && !pair.kept) printMiss(pair);
}
printTable();
if (results.length < pairs.length) console.log(`\n${pairs.length - results.length} pairs left out: no clone.`);

/** A clone bears its repository's name, or its owner's, as `miniflux` does for miniflux/v2. */
function cloneOf(repository) {
  const names = repository.split('/').reverse();
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find((path) => existsSync(path));
}

function run(cwd, { slip }) {
  const args = [resolve(values.cli), '--commit', slip, '--json'];
  const { stdout } = spawnSync(process.execPath, args, { cwd, encoding: 'utf8', maxBuffer: 2 ** 28 });
  const report = stdout ? JSON.parse(stdout) : undefined;
  return report?.facts ? report : undefined;
}

function printMiss({ repository, slip, kind, visible, what, paths, lines, name }) {
  const place = [paths[0], lines?.[0]].filter(Boolean).join(':');
  const details = [place, name, !visible && 'not visible'].filter(Boolean).join(', ');
  console.log(`${repository} ${slip.slice(0, 10)} ${kind}: ${what} (${details})`);
}

function printTable() {
  const share = (group) => (group.length ? `${group.filter((pair) => pair.named).length} of ${group.length}` : '–');
  const row = (label, test) => {
    const group = results.filter(test);
    const cells = [group.filter((pair) => !pair.kept), group.filter((pair) => pair.kept), group].map(share);
    console.log(`| ${label} | ${cells.join(' | ')} |`);
  };
  console.log('| Named | Tuning | Kept | All |\n|---|---|---|---|');
  for (const kind of wanted) row(kind, (pair) => pair.kind === kind);
  row('All but debug', (pair) => pair.kind !== 'debug');
  row('All that are visible', (pair) => pair.visible);
  row('All', () => true);
}

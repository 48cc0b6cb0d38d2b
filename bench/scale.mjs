// Times large inputs beside git's own work on them, each at a tenth of its size too, and reports peak memory.
// usage: node bench/scale.mjs [files|patch|line|push|branches|tags|repository]... [--times 0.1,1]
import { closeSync, mkdtempSync, openSync, rmSync } from 'node:fs';
import { devNull, tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { CASES } from './scale/cases.mjs';
import { LAUNCHER, run, timeSideBySide } from './speed/timing.mjs';

const PRELOAD = join(import.meta.dirname, 'scale', 'peak-memory.cjs');

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { times: { type: 'string', default: '0.1,1' } },
});

for (const name of positionals.length > 0 ? positionals : Object.keys(CASES)) {
  const { title, size, prepare } = CASES[name];
  for (const scaled of values.times.split(',').map((factor) => size * factor)) {
    const folder = mkdtempSync(join(tmpdir(), 'change-facts-bench-'));
    try {
      console.log(`${scaled} ${title}: ${measure(folder, prepare(folder, scaled))}`);
    } finally {
      rmSync(folder, { recursive: true, force: true });
    }
  }
}

function measure(folder, { args, stdin = devNull, git }) {
  let result;
  const jobs = {
    ours() {
      const input = openSync(stdin);
      const stdio = [input, 'pipe', 'pipe', 'pipe'];
      result = run(folder, [process.execPath, '--require', PRELOAD, LAUNCHER, ...args], { stdio, ok: [0, 2] });
      closeSync(input);
    },
    git: () => git && run(folder, ['git', ...git], { stdio: 'ignore' }),
  };
  const times = timeSideBySide(jobs, 3);
  const seconds = (milliseconds) => `${(milliseconds / 1000).toFixed(2)} s`;
  const lines = (result.stdout + result.stderr).trimEnd().split('\n');
  return [
    seconds(times.ours),
    git && `git ${git[0]} alone ${seconds(times.git)}`,
    `${Math.round(result.output[3] / 1024)} MB`,
    `${lines.length} lines printed`,
    ...lines.filter((line) => result.status === 2 || /^skipped|not checked/.test(line)).map((line) => `\n  ${line}`),
  ]
    .filter(Boolean)
    .join(', ');
}

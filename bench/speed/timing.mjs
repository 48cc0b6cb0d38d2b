import { spawnSync } from 'node:child_process';
import { join } from 'node:path';

export const LAUNCHER = join(import.meta.dirname, '..', '..', 'bin', 'change-facts.cjs');

// Extra certificates slow every Node start, which would flatter the ratios.
const { NODE_EXTRA_CA_CERTS: _, ...inherited } = process.env;

const ENVIRONMENT = {
  ...inherited,
  GIT_CONFIG_GLOBAL: '/dev/null',
  GIT_AUTHOR_NAME: 'Bench',
  GIT_AUTHOR_EMAIL: 'bench@example.com',
  GIT_COMMITTER_NAME: 'Bench',
  GIT_COMMITTER_EMAIL: 'bench@example.com',
};

/** Runs a program to its end. Throws unless it exits with one of `ok`. */
export function run(cwd, [program, ...args], { env, ok = [0], ...options } = {}) {
  const settings = { cwd, encoding: 'utf8', maxBuffer: 2 ** 30, env: { ...ENVIRONMENT, ...env }, ...options };
  const result = spawnSync(program, args, settings);
  if (!ok.includes(result.status)) throw new Error(`${program} ${args.join(' ')}: ${result.error ?? result.stderr}`);
  return result;
}

export function git(cwd, ...args) {
  return run(cwd, ['git', ...args]).stdout.trim();
}

/** Each job's median milliseconds. The jobs take turns, so that a busy moment slows them alike; one round warms up. */
export function timeSideBySide(jobs, rounds) {
  const times = Object.fromEntries(Object.keys(jobs).map((name) => [name, []]));
  for (let round = 0; round <= rounds; round++) {
    for (const [name, job] of Object.entries(jobs)) {
      const milliseconds = millisecondsOf(job);
      if (round > 0) times[name].push(milliseconds);
    }
  }
  return Object.fromEntries(Object.entries(times).map(([name, list]) => [name, median(list)]));
}

export function millisecondsOf(job) {
  const start = performance.now();
  job();
  return performance.now() - start;
}

export function median(numbers) {
  return numbers.toSorted((a, b) => a - b)[Math.floor(numbers.length / 2)];
}

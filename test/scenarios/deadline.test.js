import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { transformSync } from 'esbuild';
import { describe, expect, it, vi } from 'vitest';
import { COLLECTORS } from '../../src/engine/collectors.js';
import { withRepositoryAnalysis } from '../../src/engine/repository.js';
import { TimeUpError } from '../../src/package/deadline.js';
import { RULES } from '../../src/rules/index.js';
import { createRepository, PROJECT } from '../support/repository.js';
import { githubToken } from '../support/tokens.js';

/** Turns belong to a whole process, so these cases get one of their own. */
function programWithTurns(body) {
  const source = readFileSync(join(PROJECT, 'src', 'package', 'deadline.ts'), 'utf8');
  return ['--input-type=module', '--eval', `${transformSync(source, { loader: 'ts' }).code}\nenableTurns();\n${body}`];
}

describe('a turn', () => {
  it('ends at the deadline whatever runs in it, and the next work is not harmed', () => {
    const program = programWithTurns(`
      const wasm = Buffer.from('0061736d0100000001040160000003020100070501016600000a0901070003400c000b0b', 'hex');
      const endless = {
        loop() { for (;;); },
        pattern: () => /(a+)+$/.test('a'.repeat(99) + 'b'),
        wasm: new WebAssembly.Instance(new WebAssembly.Module(wasm)).exports.f,
        async promises() { for (;;) await 0; },
        async turns() { for (;;) await takeTurn(); },
        waiting: () => new Promise(() => {}),
      };
      for (const [name, work] of Object.entries(endless)) {
        await createDeadline(20, name).run(async () => { await takeTurn(); await work(); }).catch((error) => console.log(error.message));
      }
      console.log(await createDeadline(60_000).run(async () => 'done'));`);
    const { stdout, stderr, status } = spawnSync(process.execPath, program, { encoding: 'utf8', timeout: 60_000 });
    expect({ stdout, stderr, status }).toEqual({
      stdout: 'loop\npattern\nwasm\npromises\nturns\nwaiting\ndone\n',
      stderr: '',
      status: 0,
    });
  });

  it('ends on Ctrl-C, and lets the handler clean up', async () => {
    const program = programWithTurns(`
      process.once('SIGINT', () => process.exit(130));
      await takeTurn();
      process.getBuiltinModule('node:fs').writeSync(1, 'busy');
      for (;;);`);
    const child = spawn(process.execPath, program, { timeout: 60_000, killSignal: 'SIGKILL' });
    await once(child.stdout, 'data');
    child.kill('SIGINT');
    expect((await once(child, 'exit'))[0]).toBe(130);
  });
});

it('a commit whose parser hangs goes on, and its secret is still reported', () => {
  const repository = createRepository();
  repository.stage({ 'a.js': `export const key = '${githubToken()}';\n` });
  const env = { NODE_OPTIONS: `--require "${join(PROJECT, 'test', 'support', 'stuck-parser.cjs')}"` };
  expect(repository.cli(['hook', 'prepare-commit-msg'], { env, timeout: 60_000, killSignal: 'SIGKILL' })).toMatchObject(
    {
      status: 0,
      stderr: expect.stringMatching(/SECRET_ADDED.*symbols.*not finished within the hook's 5 s/s),
    },
  );
});

it('a file of one very long line is not parsed, says so, and is scanned for secrets', async () => {
  const repository = createRepository();
  repository.stage({ 'a.py': `${'name="value";'.repeat(67_000)}key='${githubToken()}'\n` });
  const { warnings, skipped } = await repository.facts();
  expect(warnings).toContainEqual(expect.objectContaining({ code: 'SECRET_ADDED' }));
  expect(skipped).toContainEqual({
    check: 'symbols',
    path: 'a.py',
    reason: expect.stringContaining('a line of over'),
  });
});

describe('after a cut', () => {
  /** A deadline that the test ends, so that a busy machine changes nothing. */
  function analyzeUntil(repository, timeUp) {
    const cut = timeUp.then(() => Promise.reject(new TimeUpError('out of time')));
    const deadline = { run: (work) => Promise.race([cut, work()]) };
    const options = { cwd: repository.root, deadline, only: ['tests', 'references'] };
    return withRepositoryAnalysis({ kind: 'staged' }, options, ({ report }) => report.facts);
  }

  function leakingChange() {
    const repository = createRepository({ 'a.js': 'export const a = 1;\n', 'b.test.js': "it('adds', () => {});\n" });
    repository.stage({ 'a.js': `export const b = '${githubToken()}';\n`, 'b.test.js': "it.only('adds', () => {});\n" });
    return repository;
  }

  it('a diff that was not read to its end still gives the secrets that were', async () => {
    const deadline = { run: (work) => work().then(() => Promise.reject(new TimeUpError('out of time'))) };
    const options = { cwd: leakingChange().root, deadline };
    expect(await withRepositoryAnalysis({ kind: 'staged' }, options, ({ report }) => report.facts)).toMatchObject({
      warnings: [{ code: 'SECRET_ADDED', path: 'a.js' }],
      skipped: [{ check: 'the rest of the diff', reason: 'out of time' }],
    });
  });

  it('finished checks and confirmed results are reported, and only the unfinished check is named', async () => {
    const timeUp = new Promise((resolve) => {
      const collect = async ({ need, confirm }) => {
        await need(COLLECTORS.tests);
        confirm({ ...COLLECTORS.references.empty, soFar: true });
        resolve();
        return new Promise(() => {});
      };
      vi.spyOn(COLLECTORS.references, 'load').mockResolvedValueOnce({ collect });
    });
    const rule = vi.spyOn(RULES.STALE_REFERENCE, 'check').mockReturnValue([]);
    const { warnings, skipped } = await analyzeUntil(leakingChange(), timeUp).finally(() => {
      expect(rule.mock.lastCall[0].references.soFar).toBe(true);
      vi.restoreAllMocks();
    });
    expect(warnings.map(({ code }) => code)).toEqual(expect.arrayContaining(['SECRET_ADDED', 'TEST_WEAKENED']));
    expect(skipped).toEqual([{ check: COLLECTORS.references.check, reason: 'out of time' }]);
  });
});

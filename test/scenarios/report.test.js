import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { RULE_CODES } from '../../src/model/finding.js';
import { createRepository, LAUNCHER, openRepository, PROJECT, temporaryFolder } from '../support/repository.js';

const ESCAPE = '\u001b';

function withWarning(path = 'a.test.js') {
  const repository = createRepository({ 'README.md': 'one\n' });
  repository.stage({ [path]: "it.only('adds', () => {});\n" });
  return repository;
}

describe('the report', () => {
  it('puts facts on stdout and warnings on stderr, in colour only where wanted', () => {
    const repository = withWarning();
    const plain = repository.cli([]);
    expect(plain).toMatchObject({ status: 0, stdout: expect.stringContaining('1 file  +1 −0') });
    expect(plain.stderr).toMatch(/^warning {2}a\.test\.js:1 {2}1 test focused: `adds` {2}TEST_WEAKENED [\da-f]{8}$/m);
    expect(repository.cli([], { env: { FORCE_COLOR: '1' } }).stderr).toContain(`${ESCAPE}[33mwarning`);
    expect(repository.cli([], { env: { FORCE_COLOR: '1', NO_COLOR: '1' } }).stderr).not.toContain(ESCAPE);
  });

  it('fails only at the level asked for', () => {
    const repository = withWarning();
    expect(['never', 'error', 'warning'].map((level) => repository.cli(['--fail-on', level]).status)).toEqual([
      0, 0, 1,
    ]);
  });

  it('has the JSON of the contract, also when nothing is staged', () => {
    const repository = createRepository({ 'README.md': 'one\n' });
    const { status, stdout, stderr } = repository.cli(['--json']);
    const report = JSON.parse(stdout);
    expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
    expect(repository.cli([]).stdout).toContain('nothing is staged; try --branch or --worktree');
    expect(report).toMatchObject({ ok: true, schemaVersion: 1, source: { kind: 'staged', head: null } });
    expect(report.facts).toMatchObject({
      files: [],
      warnings: [],
      skipped: [],
      suggestion: null,
      flags: { docsOnly: false },
    });
  });

  it.each([
    [['--stagd'], 'USAGE', /--staged/],
    [['--staged', '--worktree'], 'USAGE', /one source/],
    [['--fail-on', 'always'], 'USAGE', /never/],
    [['--stdin'], 'INVALID_DIFF', /empty/],
    [['--diff', 'missing.diff'], 'FILE_ERROR', /no such file/],
    [[], 'NOT_A_REPOSITORY', /--diff/],
  ])('fails to run with %j', (args, code, message) => {
    const { status, stdout, stderr } = openRepository(temporaryFolder()).cli([...args, '--json']);
    expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
    expect(JSON.parse(stderr)).toEqual({ ok: false, error: { code, message: expect.stringMatching(message) } });
  });

  it('keeps a hostile path inert in a terminal and in annotations', () => {
    const repository = withWarning(`a${ESCAPE}[2J\n::error::x,%.test.js`);
    const { stdout, stderr } = repository.cli([]);
    expect(stdout + stderr).not.toMatch(new RegExp(`${ESCAPE}|^::`, 'm'));
    expect(repository.cli(['--format', 'github']).stdout).toMatch(
      /^::warning file=a\\u001b\[2J%0A%3A%3Aerror%3A%3Ax%2C%25\.test\.js,line=1,title=TEST_WEAKENED::[^\n]+\n$/,
    );
  });

  it('writes SARIF', () => {
    const log = JSON.parse(withWarning('a b.test.js').cli(['--format', 'sarif']).stdout);
    expect(log).toMatchObject({ version: '2.1.0', runs: [{ tool: { driver: { rules: [{ id: 'TEST_WEAKENED' }] } } }] });
    expect(log.runs[0].results).toMatchObject([
      {
        level: 'warning',
        locations: [{ physicalLocation: { artifactLocation: { uri: 'a%20b.test.js' }, region: { startLine: 1 } } }],
      },
    ]);
  });

  it('fits a screen for a large change, and survives a closed pipe', () => {
    const repository = createRepository({ 'README.md': 'one\n' });
    repository.stage(
      Object.fromEntries(Array.from({ length: 900 }, (_, n) => [`p${n % 40}/f${n}.test.js`, `it.only('t${n}', f);\n`])),
    );
    const { stdout, stderr } = repository.cli([]);
    expect((stdout + stderr).split('\n').length).toBeLessThan(40);
    const piped = repository.run('bash', [
      '-o',
      'pipefail',
      '-c',
      '"$0" "$1" --pretty | head -c 1',
      process.execPath,
      LAUNCHER,
    ]);
    expect(piped).toEqual({ status: 0, stdout: '{', stderr: '' });
  });
});

it('explains every rule', () => {
  const folder = openRepository(temporaryFolder());
  const list = folder.cli(['explain']).stdout;
  for (const code of RULE_CODES) expect(list).toMatch(new RegExp(`^${code} +\\S`, 'm'));
  expect(folder.cli(['explain', 'large-file']).stdout).toMatch(/^# LARGE_FILE/);
  expect(folder.cli(['explain', 'draft-stale']).stdout).toContain('| `DRAFT_STALE` | error |');
  expect(folder.cli(['explain', 'LARGE_FILES'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('LARGE_FILE?'),
  });
});

it('passes its self-test, and fails it when the answer is wrong', () => {
  const copy = openRepository(temporaryFolder());
  for (const name of ['bin', 'dist/lib', 'skills']) cpSync(join(PROJECT, name), copy.path(name), { recursive: true });
  const selfTest = () => copy.run(process.execPath, ['bin/change-facts.cjs', '--self-test']);
  expect(selfTest().status).toBe(0);
  const sample = 'skills/change-summary/references/sample.diff';
  copy.write({ [sample]: copy.read(sample).replaceAll('src/cart.js', 'src/cart.md') });
  expect(selfTest()).toMatchObject({ status: 2, stderr: expect.stringContaining('SELF_TEST_FAILED') });
});

import { cpSync, mkdirSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { createRepository, LAUNCHER, openRepository, PROJECT, temporaryFolder } from '../support/repository.js';

const SKILL = join(PROJECT, 'skills', 'change-summary');
const SAMPLE = join(SKILL, 'references', 'sample.diff');
const COLLECT = join('scripts', 'collect-change-facts.mjs');

/** The skill as an installer leaves it, alone in a project with nothing on the PATH. */
function installCopy(place = '.agents/skills/change-summary') {
  const project = openRepository(temporaryFolder());
  cpSync(SKILL, project.path(place), { recursive: true });
  const link = (target, name) => {
    mkdirSync(dirname(project.path(name)), { recursive: true });
    symlinkSync(target, project.path(name));
  };
  const collect = (options, skill = place) =>
    project.run(process.execPath, [project.path(join(skill, COLLECT)), '--diff', SAMPLE], {
      env: { PATH: '' },
      ...options,
    });
  return { project, link, collect };
}

const filesIn = ({ stdout }) => JSON.parse(stdout).facts.totals.files;

test('prints JSON by default and takes the report flags', () => {
  const folder = openRepository(temporaryFolder());
  const collect = (...args) => folder.run(process.execPath, [join(SKILL, COLLECT), ...args], { input: 'no patch' });
  expect(filesIn(collect('--diff', SAMPLE))).toBe(3);
  expect(collect('--diff', SAMPLE, '--pretty').stdout).toMatch(/^\{\n {2}"ok": true/);
  expect(collect('--diff', SAMPLE, '--format', 'text').stdout).toContain('3 files');
  expect(collect('--self-test').status).toBe(0);
  expect(collect('install').status).toBe(2);
  const refused = collect('--stdin');
  expect([refused.status, JSON.parse(refused.stderr).error.code]).toEqual([2, 'INVALID_DIFF']);
});

test('says how to install when there is no engine', () => {
  const { status, stdout, stderr } = installCopy().collect();
  expect([status, stdout]).toEqual([2, '']);
  expect(JSON.parse(stderr).error).toEqual({
    code: 'ENGINE_NOT_FOUND',
    message: expect.stringContaining('npm install'),
  });
});

test.each([
  ['node_modules', 'node_modules/change-facts', '.agents/skills/change-summary'],
  ['a standalone copy', '.agents/skills/change-summary/engine', '.agents/skills/change-summary'],
  [
    'the standalone copy of another skills folder',
    '.agents/skills/change-summary/engine',
    '.claude/skills/change-summary',
  ],
])('finds the engine in %s, from any folder', (_, engine, skill) => {
  const { link, collect } = installCopy(skill);
  link(PROJECT, engine);
  expect(filesIn(collect({ cwd: temporaryFolder() }))).toBe(3);
});

test('finds the engine above the working folder when the skill lies elsewhere', () => {
  const other = installCopy();
  other.link(PROJECT, 'node_modules/change-facts');
  expect(filesIn(installCopy().collect({ cwd: other.project.path('.agents') }))).toBe(3);
});

test('finds the engine on the PATH, and runs through a symlink', () => {
  const { project, link, collect } = installCopy();
  link(LAUNCHER, 'tools/change-facts');
  link(project.path('.agents/skills/change-summary'), '.claude/skills/change-summary');
  expect(filesIn(collect({ env: { PATH: project.path('tools') } }, '.claude/skills/change-summary'))).toBe(3);
});

test('drafts and checks, passing on stdin and the exit code', () => {
  const repository = createRepository({ 'a.js': 'one();\n' });
  repository.stage({ 'a.js': 'two();\n' });
  const run = (script, args, input) =>
    repository.run(process.execPath, [join(SKILL, 'scripts', script), ...args], { input });
  const draft = run('draft-summary.mjs', []).stdout;
  expect(run('check-summary.mjs', ['-'], draft).status).toBe(1);
  expect(run('check-summary.mjs', ['-'], draft.replace(/\[TODO.*\]/g, 'Said.')).status).toBe(0);
});

test('--brief prints the warnings, their advice and no other, and then the facts', () => {
  const repository = createRepository({ 'a.js': 'export function send() {}\n' });
  repository.write({ 'a.js': 'export function send() {\n  debugger;\n}\n' });
  const run = (script, ...args) => repository.run(process.execPath, [join(SKILL, 'scripts', script), ...args]);
  const { status, stdout, stderr } = run('collect-change-facts.mjs', '--worktree', '--brief');
  expect([status, stderr]).toEqual([0, '']);
  expect(stdout).toMatch(/^warning {2}a\.js:2 .*\n\nDEBUG_LEFTOVER\n- Ask whether.*\n\nchange-facts {2}1 file/s);
  expect(stdout.match(/^[A-Z_]{6,}$/gm)).toEqual(['DEBUG_LEFTOVER', 'TESTS_NOT_CHANGED']);
  expect(run('read-diff.mjs', '--worktree', 'a.js').stdout).toContain('+  debugger;');
  expect(run('collect-change-facts.mjs', '--brief', '--commit', 'nowhere')).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining('nowhere'),
  });
});

import { cpSync, mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { briefOf } from '../../skills/change-summary/scripts/brief.mjs';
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
  expect(collect('--self-test', '--brief').status).toBe(0);
  const input = readFileSync(SAMPLE);
  expect(folder.run(process.execPath, [join(SKILL, COLLECT), '--stdin', '--brief'], { input }).stdout).toContain(
    '3 files',
  );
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

test('--brief prints the warnings, their advice and no other, and then the draft', () => {
  const repository = createRepository({ 'a.js': 'export function send() {}\n' });
  repository.write({ 'a.js': 'export function send() {\n  debugger;\n}\n' });
  const run = (script, ...args) => repository.run(process.execPath, [join(SKILL, 'scripts', script), ...args]);
  const { status, stdout, stderr } = run('collect-change-facts.mjs', '--worktree', '--brief');
  expect([status, stderr]).toEqual([0, '']);
  expect(stdout).toMatch(/^warning DEBUG_LEFTOVER.*\n- Ask whether.*\nDraft:\n# .*`a\.js:2`/s);
  expect(stdout.match(/(?<=^warning )[A-Z_]+/gm)).toEqual(['DEBUG_LEFTOVER', 'TESTS_NOT_CHANGED']);
  const finished = stdout.split('Draft:\n')[1].replace(/\[TODO.*\]/g, 'Said.');
  const check = [join(SKILL, 'scripts', 'check-summary.mjs'), '-', '--worktree'];
  expect(repository.run(process.execPath, check, { input: finished }).status).toBe(0);
  const commit = run('collect-change-facts.mjs', '--worktree', '--brief', '--as', 'commit').stdout;
  expect(commit).toMatch(/^warning DEBUG_LEFTOVER {2}a\.js:2 .*\nDraft:\n[^#]/s);
  expect(run('collect-change-facts.mjs', '--worktree', '--brief', '--out', 'x.md').status).toBe(2);
  expect(run('read-diff.mjs', '--worktree', 'a.js').stdout).toContain('+  debugger;');
  expect(run('collect-change-facts.mjs', '--brief', '--commit', 'nowhere')).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining('nowhere'),
  });
});

const QUIET = { warnings: [], skipped: [] };

test("the brief keeps a template's rules, marks and open questions, and drops its other prompts and the hashes", () => {
  const prompt = '<!-- Tell us what you did. -->\n';
  const draft = [
    '<!-- Text that an AI wrote is not welcome. -->\n',
    `## What\n${prompt}- Adds a flag\n<!-- BEGIN NOTES -->\n`,
    '## Risks\n<!-- What could go wrong here? -->\n\n',
    '<!-- change-facts as=summary&fingerprint=12ab&text=34cd&section=What&lines=aaa_bb -->\n',
  ].join('');
  expect(briefOf(QUIET, draft)).toBe(draft.replace(prompt, '').replace('&text=34cd', '').replace('&lines=aaa_bb', ''));
});

test('the brief gives a large change the budget that keeps all reading within a quarter of its diff', () => {
  const draft = `${'word '.repeat(300)}\n`;
  const budgetFor = (size) => Number(/--budget (\d+)/.exec(briefOf(QUIET, draft, size))?.[1]);
  const read = readFileSync(join(SKILL, 'SKILL.md'), 'utf8') + briefOf(QUIET, draft, 30_000);
  expect(7500 - read.length - budgetFor(30_000)).toSatisfy((spare) => spare >= 43 && spare < 100);
  expect([budgetFor(9000), budgetFor(90_000)]).toEqual([1500, NaN]);
});

test('the brief gives an error its remedy, counts what it cuts, and prints no control character', () => {
  const finding = { level: 'error', code: 'CONFLICT_MARKER', path: 'a\u001b.js', message: 'marker', help: 'Mend it.' };
  const lines = briefOf({ warnings: Array(5).fill(finding), skipped: [{ check: 'api' }] }, 'Subject\n').split('\n');
  expect(lines.slice(2, 5)).toEqual([
    'error CONFLICT_MARKER  a .js  marker',
    expect.stringContaining('2 more'),
    'Mend it.',
  ]);
  expect(lines).toContain('Not examined: api');
});

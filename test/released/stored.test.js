// What the release wrote into users' repositories, as `record.mjs` recorded it, still works with this build.
import { cpSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { expectHooksToWork, install, writeScript } from '../support/hooks.js';
import { createRepository, openRepository, PROJECT, temporaryFolder } from '../support/repository.js';
import { SMALL_CHANGE, stageIn } from './changes.js';

const FIXTURES = join(import.meta.dirname, 'fixtures');
const stored = (name) => readFileSync(join(FIXTURES, name), 'utf8');
const smallChange = () => openRepository(stageIn(temporaryFolder(), SMALL_CHANGE));

it('a config is valid, and its allowance holds', async () => {
  const repository = smallChange();
  const [, id] = /"id": "(\w+)"/.exec(stored('config.jsonc'));
  expect((await repository.facts()).warnings).toContainEqual(expect.objectContaining({ id }));
  repository.write({ '.change-facts.json': stored('config.jsonc') });
  expect((await repository.facts()).warnings).toMatchObject([{ code: 'TEAM_RULE', level: 'note' }]);
});

it('a finished draft passes `check`, and `draft --out` keeps it but replaces an unedited one', () => {
  const repository = smallChange();
  repository.write({ 'pr.md': stored('draft.md'), 'fresh.md': stored('unedited-draft.md') });
  expect(JSON.parse(repository.cli(['check', 'pr.md', '--json']).stdout)).toMatchObject({ passed: true, problems: [] });
  expect(repository.cli(['draft', '--out', 'pr.md'])).toMatchObject({ status: 0 });
  expect(repository.read('pr.md')).toBe(stored('draft.md'));

  repository.write({ 'README.md': 'Prices with tax\n' });
  repository.git('add', 'README.md');
  expect(repository.cli(['draft', '--out', 'fresh.md'])).toMatchObject({ status: 0 });
  expect(repository.read('fresh.md')).not.toBe(stored('unedited-draft.md'));
});

it('installed hooks warn and block, and `uninstall` removes them', () => {
  const repository = createRepository({ 'README.md': 'Start\n' });
  repository.addRemote();
  const names = readdirSync(join(FIXTURES, 'hooks'));
  for (const name of names) {
    const script = stored(`hooks/${name}`).replaceAll('@PACKAGE@', PROJECT).replaceAll('@NODE@', process.execPath);
    writeScript(repository, `.git/hooks/${name}`, script);
  }
  expectHooksToWork(repository);
  expect(repository.cli(['uninstall'])).toMatchObject({ status: 0 });
  expect(readdirSync(repository.path('.git/hooks')).filter((name) => names.includes(name))).toEqual([]);
});

it('installed skills run this engine, and `install --skills` updates them', () => {
  const repository = smallChange();
  cpSync(join(FIXTURES, 'skills'), repository.path('.agents/skills'), { recursive: true });
  mkdirSync(repository.path('node_modules'));
  symlinkSync(PROJECT, repository.path('node_modules/change-facts'));
  const run = (script, ...args) => repository.run(process.execPath, [`.agents/skills/${script}.mjs`, ...args]);
  expect(JSON.parse(run('change-summary/scripts/collect-change-facts').stdout).facts.totals.files).toBe(1);
  expect(run('change-context/scripts/get-context', 'commit')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('price'),
  });

  const { stdout, stderr } = install(repository, ['--skills']);
  expect(stdout + stderr).not.toContain('kept your edited version');
  const script = 'skills/change-summary/scripts/find-engine.mjs';
  expect(repository.read(`.agents/${script}`)).toBe(readFileSync(join(PROJECT, script), 'utf8'));
});

import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { installSkills } from '../../src/install/skills.js';
import { hashOf } from '../../src/package/hash.js';
import { createRepository, openRepository, temporaryFolder } from '../support/repository.js';

test('--user puts the skills in the home folder, and leaves the project alone', () => {
  const [home, repository] = [openRepository(temporaryFolder()), createRepository({ 'a.txt': 'a\n' })];
  const env = { HOME: home.root, USERPROFILE: home.root, CLAUDE_CONFIG_DIR: '' };
  expect(repository.cli(['install', '--skills', '--user'], { env }).status).toBe(0);
  for (const folder of ['.agents', '.claude'])
    expect(home.read(`${folder}/skills/change-summary/SKILL.md`)).toContain('name: change-summary');
  expect(repository.git('status', '--porcelain', '--ignored')).toBe('');
  expect(existsSync(repository.path('.git/hooks/pre-push'))).toBe(false);
  expect(repository.cli(['install', '--user'], { env }).stderr).toContain('--user goes with --skills');
});

test('uninstall says that it leaves the skills, where there are any', () => {
  const repository = createRepository({ 'a.txt': 'a\n' });
  expect(repository.cli(['uninstall']).stdout).not.toContain('skills');
  installSkills(repository.root);
  expect(repository.cli(['uninstall']).stdout).toContain('.claude/skills: left the skills in place');
  expect(existsSync(repository.path('.claude/skills/change-summary/SKILL.md'))).toBe(true);
});

test('evals are not copied, and those of an earlier release go unless they were edited', () => {
  const project = openRepository(temporaryFolder());
  const [plain, edited] = ['change-summary/evals/evals.json', 'change-context/evals/evals.json'];
  const hash = hashOf('ours').slice(0, 16);
  project.write({
    [`.agents/skills/${plain}`]: 'ours',
    [`.agents/skills/${edited}`]: 'theirs',
    '.agents/skills/.change-facts-skills.json': JSON.stringify({ [plain]: hash, [edited]: hash }),
  });
  installSkills(project.root);
  expect(existsSync(project.path('.agents/skills/change-summary/evals'))).toBe(false);
  expect(existsSync(project.path('.claude/skills/change-context/evals'))).toBe(false);
  expect(project.read(`.agents/skills/${edited}`)).toBe('theirs');
});

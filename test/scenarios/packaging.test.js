import { cpSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { expectHooksToWork } from '../support/hooks.js';
import { createRepository, openRepository, PROJECT, temporaryFolder } from '../support/repository.js';

function npm(folder, ...args) {
  const env = { npm_config_offline: 'true', npm_config_audit: 'false', npm_config_update_notifier: 'false' };
  const result = folder.run('npm', args, { env });
  expect(result.status, result.stderr).toBe(0);
  return result.stdout.trim();
}

/** Packs a copy without `prepare`, which npm 10 runs even with --ignore-scripts while other tests use the build. */
function pack() {
  const copy = openRepository(temporaryFolder());
  const manifest = JSON.parse(readFileSync(join(PROJECT, 'package.json'), 'utf8'));
  for (const part of manifest.files.filter((name) => existsSync(join(PROJECT, name)))) {
    cpSync(join(PROJECT, part), copy.path(part), { recursive: true });
  }
  copy.write({ 'package.json': JSON.stringify({ ...manifest, scripts: {} }) });
  return copy.path(npm(copy, 'pack', '--silent'));
}

test('the tarball needs no install script, and a teammate gets the hooks from npm install', () => {
  const project = createRepository({ 'package.json': '{ "private": true }\n', '.gitignore': 'node_modules\n' });
  const remote = project.addRemote();
  cpSync(pack(), project.path('change-facts.tgz'));
  npm(project, 'install', '--save-dev', '--ignore-scripts', './change-facts.tgz');
  npm(project, 'exec', '--no', 'change-facts', 'install');
  expectHooksToWork(project);
  project.git('add', '--all');
  project.git('commit', '--message', 'Add change-facts');
  project.git('push', 'origin', 'main');

  const teammate = openRepository(temporaryFolder());
  teammate.git('clone', '--quiet', remote.root, '.');
  npm(teammate, 'ci', '--omit=dev');
  npm(teammate, 'ci');
  expect(teammate.git('status', '--porcelain')).toBe('');
  expectHooksToWork(teammate);
});

test("the README's demo shows a warning, a blocked push and a draft", () => {
  expect(openRepository(PROJECT).run(process.execPath, ['scripts/demo.mjs'])).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/git commit.*STALE_REFERENCE.*Push blocked by 1 error.*## Why/s),
  });
});

import { expect, test } from 'vitest';
import { projectIn } from '../facts/dependencies/projects.js';
import { createRepository, findingsOf } from '../support/repository.js';

const BEFORE = projectIn('npm 3', { left: '1.0.0' });
const project = (declared, options) => projectIn('npm 3', declared, options);

test.each([
  ['lockfile: left 1.0.0 → 1.1.0', project({ left: '1.1.0' })],
  ['lockfile: zed 1.0.0 → 1.0.1', project({ left: '1.0.0' }, { zed: '1.0.1' })],
  ['lockfile: removed left, added right 2.0.0; also 1 changed', project({ right: '2.0.0' }, { zed: '1.0.1' })],
  ['lockfile: 2 added, 1 changed', project({ a: '1.0.0', b: '1.0.0', left: '1.1.0' })],
  ['lockfile: 2 changed', project({ left: '2.0.0' }, { zed: '2.0.0' })],
  ['lockfile: changed, with the same published versions', { 'package-lock.json': `${BEFORE['package-lock.json']}\n` }],
  [
    'lockfile: added tool file:tool.tgz',
    {
      'package.json': project({ left: '1.0.0', tool: 'tool.tgz' })['package.json'].replace('^tool', 'file:tool'),
      'package-lock.json': `${BEFORE['package-lock.json']}\n`,
    },
  ],
  ['lockfile: package-lock.json changed', { 'package-lock.json': '{' }],
  ['lockfile: package-lock.json deleted', { 'package-lock.json': null }],
  ['lockfiles: left 1.0.0 → 1.1.0; flake.lock added', { ...project({ left: '1.1.0' }), 'flake.lock': '{}' }],
])('%s', async (message, after) => {
  expect(await findingsOf('LOCKFILE_CHANGED', BEFORE, after)).toMatchObject([{ level: 'note', message }]);
});

test('fires for a saved patch', () => {
  const repository = createRepository(BEFORE);
  repository.stage(project({ left: '1.1.0' }));
  const { facts } = JSON.parse(
    repository.cli(['--stdin', '--json'], { input: `${repository.git('diff', '--cached')}\n` }).stdout,
  );
  expect(facts.warnings).toMatchObject([{ code: 'LOCKFILE_CHANGED', message: 'lockfile: package-lock.json changed' }]);
});

test('is silent when only a manifest changed', async () => {
  expect(await findingsOf('LOCKFILE_CHANGED', BEFORE, { 'package.json': '{}' })).toEqual([]);
});

import { expect, test } from 'vitest';
import { edited, FORMATS, npmProject, projectIn } from '../facts/dependencies/projects.js';
import { findingsOf } from '../support/repository.js';

const findings = (before, after) => findingsOf('DEPENDENCY_RISK', before, after);
const LEFT = { left: '1.0.0' };
const NPM = npmProject(LEFT);
const SCRIPT = { hasInstallScript: true };
const MIRROR = { resolved: 'https://npm.example.com/zed/-/zed-1.0.0.tgz' };
const BERRY = projectIn('Yarn Berry', LEFT);

test.each(Object.keys(FORMATS))('%s: the same version has another hash', async (format) => {
  expect(await findings(projectIn(format, LEFT), projectIn(format, LEFT, { hash: 'bbbb' }))).toMatchObject([
    { level: 'warning', path: FORMATS[format].lockfile, message: expect.stringContaining('another hash') },
  ]);
});

test.each([
  ['left 1.1.0 now runs an install script', NPM, npmProject({ left: '1.1.0' }, { left: SCRIPT })],
  ['New dependency sly 1.0.0 runs an install script', NPM, npmProject(LEFT, { sly: SCRIPT })],
  [
    'New dependency sharp 1.0.0 runs an install script',
    NPM,
    npmProject({ ...LEFT, sharp: '1.0.0' }, { sharp: SCRIPT }),
  ],
  ['zed now comes from npm.example.com', NPM, npmProject(LEFT, { zed: MIRROR })],
  ['zed now comes from registry.npmjs.org', npmProject(LEFT, { zed: MIRROR }), NPM],
  [
    'zed now comes from git (github.com/a/zed)',
    NPM,
    npmProject(LEFT, { zed: { resolved: 'git+ssh://git@github.com/a/zed.git#abc1234' } }),
  ],
  [
    'left now comes from git (github.com/a/left)',
    NPM,
    {
      ...npmProject(LEFT, { left: { resolved: 'git+ssh://git@github.com/a/left.git#abc1234' } }),
      ...edited(NPM, ['package.json'], '^1.0.0', 'a/left'),
    },
  ],
  [
    'a now comes from an archive at example.com',
    { 'requirements.txt': 'a==1\n' },
    { 'requirements.txt': 'a @ https://example.com/a.zip\n' },
  ],
])('%s', async (message, before, after) => {
  expect(await findings(before, after)).toMatchObject([{ level: 'warning', message }]);
});

test('a major bump is a note', async () => {
  expect(await findings(NPM, npmProject({ left: '2.1.0' }))).toMatchObject([
    { level: 'note', message: 'left 1.0.0 → 2.1.0 (major)' },
  ]);
});

test.each([
  ['a minor bump', NPM, npmProject({ left: '1.1.0' })],
  ['a transitive major bump', NPM, projectIn('npm 3', LEFT, { zed: '2.0.0' })],
  ['a new year in a version', npmProject({ left: '2024.1.0' }), npmProject({ left: '2025.1.0' })],
  [
    'a script that the package had before',
    npmProject(LEFT, { left: SCRIPT }),
    npmProject({ left: '1.1.0' }, { left: SCRIPT }),
  ],
  ['a script that is only now marked', NPM, npmProject(LEFT, { left: SCRIPT })],
  ['a well-known script that comes with another package', NPM, npmProject(LEFT, { esbuild: SCRIPT })],
  ['a first lockfile', { 'package.json': NPM['package.json'] }, npmProject(LEFT, { left: SCRIPT })],
  [
    'a format that begins to record scripts',
    { ...NPM, 'package-lock.json': projectIn('npm 1', LEFT)['npm-shrinkwrap.json'] },
    npmProject(LEFT, { left: SCRIPT }),
  ],
  ['a stronger hash', npmProject(LEFT, { left: { integrity: 'sha1-cccc' } }), NPM],
  [
    'another name of the public registry',
    NPM,
    edited(NPM, ['package-lock.json'], 'registry.npmjs.org', 'registry.yarnpkg.com'),
  ],
  [
    'a new package from a registry in use',
    npmProject(LEFT, { zed: MIRROR }),
    npmProject(LEFT, { zed: MIRROR, other: MIRROR }),
  ],
  ["a new format of Yarn's cache", BERRY, edited(BERRY, ['yarn.lock'], '10c0/aaaa', '11/bbbb')],
])('is silent on %s', async (_, before, after) => {
  expect(await findings(before, after)).toEqual([]);
});

import { expect, test } from 'vitest';
import {
  CARGO_WORKSPACE,
  edited,
  FORMATS,
  PNPM_WORKSPACE,
  projectIn,
  UV_PROJECT,
} from '../facts/dependencies/projects.js';
import { factsInMemory } from '../support/memory.js';
import { findingsOf } from '../support/repository.js';

const findings = (before, after) => findingsOf('LOCKFILE_OUT_OF_SYNC', before, after);
const NPM = projectIn('npm 3', { left: '1.2.0' });
const manifest = (fields, path = 'package.json') => ({
  [path]: JSON.stringify({ name: 'app', dependencies: { left: '^1.2.0' }, ...fields }),
});
const YARN = {
  ...projectIn('Yarn classic', { left: '1.2.0' }),
  ...manifest({ workspaces: ['apps/*'] }),
  ...manifest({ name: 'ui' }, 'apps/ui/package.json'),
};

test.each(Object.entries(FORMATS))(
  '%s: one dependency is missing although another was bumped',
  async (format, { manifest, lockfile }) => {
    const after = projectIn(format, { fresh: '1.0.0', left: '1.1.0' }, { locked: { left: '1.1.0' } });
    const line = after[manifest].split('\n').findIndex((text) => /fresh/i.test(text)) + 1;
    expect(await findings(projectIn(format, { left: '1.0.0' }), after)).toMatchObject([
      {
        level: 'warning',
        path: manifest,
        line,
        message: expect.stringMatching(`fresh \\S.* is missing from ${lockfile}$`),
      },
    ]);
  },
);

test.each(Object.keys(FORMATS))('%s: a raised version is not locked', async (format) => {
  const after = projectIn(format, { left: '2.0.0' }, { locked: { left: '1.0.0' } });
  expect(await findings(projectIn(format, { left: '1.0.0' }), after)).toMatchObject([
    { message: expect.stringContaining('2.0.0') },
  ]);
});

test.each([
  ['left was removed, but package-lock.json still lists it', NPM, manifest({ dependencies: {} })],
  [
    'left ^1.2.0 is required, but package-lock.json has 1.0.0',
    NPM,
    projectIn('npm 3', { left: '1.2.0' }, { locked: { left: '1.0.0' } }),
  ],
  ['package-lock.json is out of date for a, b', NPM, manifest({ devDependencies: { a: '1', b: '1' } })],
  [
    'left ^1.0.0 is required, but pnpm-lock.yaml has ^1.2.0',
    projectIn('pnpm 9', { left: '1.2.0' }),
    manifest({ dependencies: { left: '^1.0.0' } }),
  ],
  [
    'left ^2.0.0 is required, but pnpm-lock.yaml has ^1.0.0',
    PNPM_WORKSPACE,
    edited(PNPM_WORKSPACE, ['pnpm-workspace.yaml'], '^1', '^2'),
  ],
  [
    'right 1.1.0 is required, but pnpm-lock.yaml has 1.0.0',
    PNPM_WORKSPACE,
    edited(PNPM_WORKSPACE, ['pnpm-workspace.yaml'], 'right: 1.0', 'right: 1.1'),
  ],
  ['left ^1.2.0 is missing from pnpm-lock.yaml', PNPM_WORKSPACE, manifest({}, 'packages/new/package.json')],
  [
    'left 2 is required, but Cargo.lock has 1.0.3',
    CARGO_WORKSPACE,
    edited(CARGO_WORKSPACE, ['Cargo.toml'], '"1"', '"2"'),
  ],
  ['x 1 is missing from yarn.lock', YARN, manifest({ dependencies: { x: '1' } }, 'apps/web/package.json')],
])('%s', async (message, before, after) => {
  expect(await findings(before, after)).toMatchObject([{ message }]);
});

test.each([
  ['only scripts changed', NPM, manifest({ scripts: { test: 'x' } })],
  ['no lockfile is tracked', manifest({}), manifest({ dependencies: { right: '1' } })],
  ['npm accepts a wider range', NPM, manifest({ dependencies: { left: '^1.0.0' } })],
  ['a peer dependency is added', NPM, manifest({ peerDependencies: { react: '*' } })],
  ['a dependency moves to another section', NPM, manifest({ dependencies: {}, devDependencies: { left: '^1.2.0' } })],
  [
    'the mismatch was there before',
    projectIn('npm 3', { old: '1.0.0', left: '1.0.0' }, { locked: { left: '1.0.0' } }),
    projectIn('npm 3', { old: '1.0.0', left: '1.1.0' }, { locked: { left: '1.1.0' } }),
  ],
  ['the project below is no member', NPM, manifest({ dependencies: { right: '1' } }, 'examples/a/package.json')],
  ['the workspace excludes the folder', PNPM_WORKSPACE, manifest({}, 'packages/template/package.json')],
  ['an override decides the version', PNPM_WORKSPACE, edited(PNPM_WORKSPACE, ['packages/a/package.json'], '^1', '^2')],
  [
    'a catalog entry is not used yet',
    PNPM_WORKSPACE,
    edited(PNPM_WORKSPACE, ['pnpm-workspace.yaml'], 'catalog:', 'catalog:\n  spare: ^1.0.0'),
  ],
  ['a Yarn member depends on another', YARN, manifest({ dependencies: { ui: '*' } }, 'apps/web/package.json')],
  [
    'a crate is a workspace of its own',
    CARGO_WORKSPACE,
    { 'crates/fuzz/Cargo.toml': '[package]\nname = "fuzz"\n[dependencies]\nx = "1"\n[workspace]\n' },
  ],
  [
    'an abandoned lockfile lies beside the updated one',
    { ...NPM, ...projectIn('Yarn classic', { left: '1.2.0' }) },
    projectIn('npm 3', { left: '2.0.0' }),
  ],
])('is silent when %s', async (_, before, after) => {
  expect(await findings(before, after)).toEqual([]);
});

const messagesOf = async (before, after) =>
  (await factsInMemory(before, after)).warnings
    .filter(({ code }) => code === 'LOCKFILE_OUT_OF_SYNC')
    .map(({ message }) => message);

// Each verdict is that of `uv lock --check` (0.12) on this project.
test.each([
  ['>= 3.0, <4', '>=3.1,<4', 'idna >=3.1,<4 is required, but uv.lock has >=3.0,<4'],
  ['"six"', '"six>=1"', 'six >=1 is required, but uv.lock has no range for it'],
  ['~=24.0', '~=24.1', 'packaging ~=24.1 is required, but uv.lock has ~=24.0'],
  ['0.1.0', '0.2.0', 'The project has version 0.2.0, but uv.lock has 0.1.0'],
  ['[socks]', '', "requests >=2.0; sys_platform != 'win32' is required, but uv.lock has [socks]>=2.0"],
  ["!= 'win32'", "== 'linux'", "requests [socks]>=2.0; sys_platform == 'linux' is required"],
  ["; sys_platform != 'win32'", '', 'requests [socks]>=2.0 is required'],
  ['>= 3.11, <4', '>=3.10,<4', 'The project has requires-python >=3.10,<4, but uv.lock has >=3.11, <4'],
  ['none =', 'nothing =', 'The project has extras fast-x, nothing, but uv.lock has fast-x, none'],
  ['"mccabe"', '"mccabe", "six"', 'is missing from uv.lock'],
  [', {include-group="lint"}', '', 'mccabe (group dev) was removed, but uv.lock still lists it'],
  ['urllib3<3', 'urllib3<2', 'urllib3 <2 (constraints) is required, but uv.lock has <3'],
  ['normalizer>=3', 'normalizer>=2', 'charset-normalizer >=2 (overrides) is required, but uv.lock has >=3'],
  ['>= 3.0, <4', '<4,>=3'],
  ["!= 'win32'", '!=\\"win32\\"'],
  ['>= 3.11, <4', '>=3.11.0,<4.0'],
  ['>= 3.11, <4', '~=3.11'],
  ['Fast_X', 'fast-x'],
])('uv: %s becomes %s', async (from, to, message) => {
  const after = edited(UV_PROJECT, ['pyproject.toml'], from, to);
  expect(await messagesOf(UV_PROJECT, after)).toEqual(message ? [expect.stringContaining(message)] : []);
});

test('uv: an edit is silent once it is locked, and an old one is not blamed on the next change', async () => {
  const both = ['pyproject.toml', 'uv.lock'];
  expect(await messagesOf(UV_PROJECT, edited(UV_PROJECT, both, '0.1.0', '0.2.0'))).toEqual([]);
  expect(await messagesOf(UV_PROJECT, edited(UV_PROJECT, both, 'win32', 'linux'))).toEqual([]);
  expect(await messagesOf({}, UV_PROJECT)).toEqual([]);
  const behind = { ...UV_PROJECT, ...edited(UV_PROJECT, ['pyproject.toml'], '0.1.0', '0.2.0') };
  expect(await messagesOf(behind, edited(behind, both, '>=2.0', '>=2.1'))).toEqual([]);
});

const CATALOG = {
  'package.json': JSON.stringify({ name: 'app', dependencies: { ms: 'catalog:', left: 'catalog:old' } }),
  '.yarnrc.yml': 'catalog:\n  ms: ^2.0.0\ncatalogs:\n  old:\n    left: ^1.0.0\n',
  'yarn.lock': `__metadata:
  version: 10

"app@workspace:.":
  version: 0.0.0-use.local
  resolution: "app@workspace:."
  dependencies:
    left: "catalog:old"
    ms: "catalog:"

"left@npm:^1.0.0":
  version: 1.0.0
  resolution: "left@npm:1.0.0"

"ms@npm:^2.0.0":
  version: 2.1.3
  resolution: "ms@npm:2.1.3"
`,
};
const NESTED = {
  ...manifest({}),
  'package-lock.json': JSON.stringify({
    lockfileVersion: 3,
    packages: {
      '': { dependencies: { left: '^1.2.0' } },
      'node_modules/left': { version: '1.2.0', dependencies: { deep: '^1' } },
      'node_modules/deep': { version: '1.0.0' },
    },
  }),
};
const STALE_DEEP = 'deep 1.0.5 is required, but package-lock.json has 1.0.0';
const LOST = 'The only lockfile of package.json was deleted';

test.each([
  [
    'a catalog range',
    CATALOG,
    edited(CATALOG, ['.yarnrc.yml'], '^2.0', '^2.1'),
    'ms ^2.1.0 is required, but yarn.lock has ^2.0.0',
  ],
  [
    'a named catalog',
    CATALOG,
    edited(CATALOG, ['.yarnrc.yml'], '^1', '^2'),
    'left ^2.0.0 is required, but yarn.lock has ^1.0.0',
  ],
  ['a catalog that is locked', CATALOG, edited(CATALOG, ['.yarnrc.yml', 'yarn.lock'], '^2.0', '^2.1')],
  ['an unused catalog entry', CATALOG, edited(CATALOG, ['.yarnrc.yml'], 'catalog:', 'catalog:\n  spare: ^1.0.0')],
  ['an override', NESTED, manifest({ overrides: { deep: '1.0.5' } }), STALE_DEEP],
  ['a nested override', NESTED, manifest({ overrides: { left: { deep: '1.0.5' } } }), STALE_DEEP],
  ['an override of the parent itself', NESTED, manifest({ overrides: { deep: { '.': '1.0.5' } } }), STALE_DEEP],
  [
    'an override by range',
    NESTED,
    manifest({ overrides: { 'deep@<2': '2.0.0' } }),
    'deep@<2 2.0.0 is required, but package-lock.json has 1.0.0',
  ],
  ['an override that is met', NESTED, manifest({ overrides: { deep: '^1.0.0' } })],
  ['an override of other versions', NESTED, manifest({ overrides: { 'deep@2': '2.0.5' } })],
  ['an override below another parent', NESTED, manifest({ overrides: { other: { deep: '1.0.5' } } })],
  ['an override of nothing installed', NESTED, manifest({ overrides: { absent: '1.0.0', deep: '$left' } })],
  ['resolutions, which npm ignores', NESTED, manifest({ resolutions: { deep: '1.0.5' } })],
  [
    'resolutions',
    YARN,
    manifest({ workspaces: ['apps/*'], resolutions: { '**/left': '1.3.0' } }),
    '**/left 1.3.0 is required, but yarn.lock has 1.2.0',
  ],
  ['overrides, which Yarn ignores', YARN, manifest({ workspaces: ['apps/*'], overrides: { left: '1.3.0' } })],
  ['the only lockfile is deleted', NPM, { 'package-lock.json': null }, LOST],
  ['one of two is deleted', { ...NPM, ...YARN }, { 'package-lock.json': null }],
  ['it gives way to another', NPM, { 'package-lock.json': null, ...projectIn('pnpm 9', { left: '1.2.0' }) }],
  ['one that we do not read stays', { ...NPM, 'bun.lockb': 'x' }, { 'package-lock.json': null }],
  ['it is ignored from now on', NPM, { 'package-lock.json': null, '.gitignore': '/package-lock.json\n' }],
  ['locking is turned off', NPM, { 'package-lock.json': null, '.npmrc': 'package-lock=false\n' }],
  ['it goes with its project', NPM, { 'package-lock.json': null, 'package.json': null }],
])('%s', async (_, before, after, message) => {
  expect(await messagesOf(before, after)).toEqual(message ? [message] : []);
});

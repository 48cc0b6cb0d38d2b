import { expect, test } from 'vitest';
import { CARGO_WORKSPACE, edited, FORMATS, PNPM_WORKSPACE, projectIn } from '../facts/dependencies/projects.js';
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

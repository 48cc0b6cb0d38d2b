import { describe, expect, test } from 'vitest';
import { factsOf } from '../../support/repository.js';
import { CARGO_WORKSPACE, edited, FORMATS, PNPM_WORKSPACE, projectIn } from './projects.js';

const changesOf = async (before, after) =>
  (await factsOf(before, after)).dependencies.map(
    ({ path, name, from, to, direct }) => `${path} ${name} ${from} ${to}${direct ? '' : ' indirect'}`,
  );

describe.each(Object.entries(FORMATS))('%s', (format, { manifest, lockfile, vendor = '' }) => {
  test('lists direct changes on the manifest and the rest on the lockfile', async () => {
    const facts = await factsOf(
      projectIn(format, { gone: '1.0.0', kept: '1.0.0', left: '1.2.0' }),
      projectIn(format, { fresh: '3.0.0', kept: '1.0.0', left: '1.3.0' }, { zed: '1.1.0' }),
    );
    expect(facts.dependencies.filter(({ direct }) => direct)).toEqual([
      { path: manifest, name: `${vendor}fresh`, from: null, to: '3.0.0', direct: true },
      { path: manifest, name: `${vendor}gone`, from: '1.0.0', to: null, direct: true },
      { path: manifest, name: `${vendor}left`, from: '1.2.0', to: '1.3.0', direct: true },
    ]);
    expect(facts.dependencies.filter(({ direct }) => !direct)).toEqual([
      { path: lockfile, name: `${vendor}zed`, from: '1.0.0', to: '1.1.0', direct: false },
    ]);
    expect(facts.warnings.filter(({ level }) => level !== 'note')).toEqual([]);
    expect(facts.skipped).toEqual([]);
  });
});

test('a bump within the range is direct, although only the lockfile changed', async () => {
  const before = projectIn('npm 3', { left: '1.0.0' });
  expect(await changesOf(before, projectIn('npm 3', { left: '1.0.0' }, { locked: { left: '1.4.0' } }))).toEqual([
    'package.json left 1.0.0 1.4.0',
  ]);
});

test('without a lockfile the ranges are given', async () => {
  const manifest = (left) => ({ 'web/package.json': projectIn('npm 3', { left })['package.json'] });
  expect(await changesOf(manifest('1.0.0'), manifest('2.0.0'))).toEqual(['web/package.json left ^1.0.0 ^2.0.0']);
});

test('a catalog bump is told once, on the catalog', async () => {
  const after = edited(PNPM_WORKSPACE, ['pnpm-lock.yaml'], '1.0.3', '1.2.0');
  expect(await changesOf(PNPM_WORKSPACE, after)).toEqual(['pnpm-workspace.yaml left 1.0.3 1.2.0']);
});

test("a bump in a pnpm lockfile alone is told on the member's manifest", async () => {
  const after = edited(PNPM_WORKSPACE, ['pnpm-lock.yaml'], 'version: 1.0.0', 'version: 1.0.1');
  const lockfile = after['pnpm-lock.yaml'].replaceAll('right@1.0.0', 'right@1.0.1');
  expect(await changesOf(PNPM_WORKSPACE, { ...after, 'pnpm-lock.yaml': lockfile })).toEqual([
    'packages/a/package.json right 1.0.0 1.0.1',
  ]);
});

test('an inherited and renamed crate is told once, under its real name', async () => {
  const after = edited(CARGO_WORKSPACE, ['Cargo.lock'], '1.0.3', '1.2.0');
  expect(await changesOf(CARGO_WORKSPACE, after)).toEqual(['Cargo.toml left 1.0.3 1.2.0']);
});

test('a Go module keeps its identity across major versions, and may be indirect', async () => {
  const goMod = (text) => ({ 'go.mod': `module app\n${text}` });
  expect(
    await changesOf(
      goMod('require a.io/x v1.5.0\nrequire b.io/y v0.1.0 // indirect\n'),
      goMod('require a.io/x/v2 v2.0.0\nrequire b.io/y v0.2.0 // indirect\n'),
    ),
  ).toEqual(['go.mod a.io/x/v2 v1.5.0 v2.0.0', 'go.mod b.io/y v0.1.0 v0.2.0 indirect']);
});

test('a requirements file stands on its own', async () => {
  const file = (version) => ({
    'requirements/dev.txt': `-r base.txt\nDjango[argon2]==${version}  # web\nsix==${version}\n    # via django\n`,
  });
  expect(await changesOf(file('4.2'), file('5.0'))).toEqual([
    'requirements/dev.txt django 4.2 5.0',
    'requirements/dev.txt six 4.2 5.0 indirect',
  ]);
});

test('moving a project, or saving it with other line endings and a BOM, changes no dependency', async () => {
  const files = projectIn('pnpm 9', { left: '1.0.0' });
  const entries = Object.entries(files);
  const moved = Object.fromEntries(
    entries.flatMap(([path, text]) => [
      [path, null],
      [`web/${path}`, text],
    ]),
  );
  const resave = (ending) =>
    Object.fromEntries(entries.map(([path, text]) => [path, `\ufeff${text.replaceAll('\n', ending)}`]));
  for (const after of [moved, resave('\r\n'), resave('\r')]) {
    expect(await factsOf(files, after)).toMatchObject({ dependencies: [], skipped: [] });
  }
});

test.each([
  ['holds conflict markers', (text) => `${'<'.repeat(7)} HEAD\n${text}`],
  ['is cut short', (text) => text.slice(0, text.indexOf('\n  zed@'))],
  ['is indented with tabs, which YAML forbids', (text) => text.replace('\n  ', '\n\t')],
  ['is malformed or cut short at line 2', (text) => text.replace('\n', '\n???\n')],
])('a lockfile that %s is skipped, and the manifest is still read', async (reason, damage) => {
  const after = projectIn('pnpm 9', { left: '1.1.0' });
  const facts = await factsOf(projectIn('pnpm 9', { left: '1.0.0' }), {
    ...after,
    'pnpm-lock.yaml': damage(after['pnpm-lock.yaml']),
  });
  expect(facts.skipped).toEqual([{ check: 'dependencies', path: 'pnpm-lock.yaml', reason }]);
  expect(facts.dependencies).toEqual([
    { path: 'package.json', name: 'left', from: '^1.0.0', to: '^1.1.0', direct: true },
  ]);
  expect(facts.warnings.map(({ code }) => code)).not.toContain('LOCKFILE_OUT_OF_SYNC');
});

test('a malformed manifest is skipped, and other projects are still read', async () => {
  const facts = await factsOf(
    { 'package.json': '{}', ...projectIn('Cargo', { left: '1.0.0' }) },
    { 'package.json': '{', ...projectIn('Cargo', { left: '1.1.0' }) },
  );
  expect(facts.skipped).toEqual([{ check: 'dependencies', path: 'package.json', reason: 'is not valid JSON' }]);
  expect(facts.dependencies).toHaveLength(1);
});

import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { json, specOf, string } from '../facts/openapi/specs.js';
import { createRepository, openRepository, PROJECT, temporaryFolder } from '../support/repository.js';

const SKILL = join(PROJECT, 'skills', 'reviewing-api-changes');
const sample = (name) => readFileSync(join(SKILL, 'evals', `${name}.yaml`), 'utf8');

function branchWith(before, after) {
  const repository = createRepository(before);
  repository.git('switch', '--quiet', '--create', 'feature');
  repository.commit(after);
  return repository;
}

describe('changed_specs.sh', () => {
  test('lists specs by content and through references, from a copy that has no engine', () => {
    const referring = (file) => `openapi: 3.0.0\npaths:\n  /a:\n    $ref: '${file}#/a'\n`;
    const repository = branchWith(
      {
        'api/split.yml': referring('./paths/a.yaml'),
        'api/paths/a.yaml': 'a: {$ref: ../../shared/b.json}\n',
        'shared/b.json': '{}',
        'untouched.yaml': referring('b.json'),
        'gone.json': '{"swagger":"2.0"}',
      },
      {
        'shared/b.json': '{ "get": {} }',
        'gone.json': null,
        'my café.yaml': `\uFEFF${sample('before').replaceAll('\n', '\r\n')}`,
        'openapi.yaml': 'generator: go\n',
        'test/fixtures/a.yaml': sample('before'),
      },
    );
    const copy = temporaryFolder();
    cpSync(SKILL, copy, { recursive: true });
    expect(repository.run(join(copy, 'scripts', 'changed_specs.sh'), [], { cwd: repository.path('api') })).toEqual({
      status: 0,
      stdout: 'api/split.yml\ngone.json\nmy café.yaml\n',
      stderr: '',
    });
  });

  test('has help, prints nothing for no spec, and names the next step for a missing base', () => {
    const repository = branchWith({ 'a.md': 'a' }, { 'a.md': 'b' });
    const run = (...args) => repository.run('sh', [join(SKILL, 'scripts', 'changed_specs.sh'), ...args]);
    expect(run('--help')).toMatchObject({ status: 0, stdout: expect.stringContaining('Usage') });
    expect(run('main')).toEqual({ status: 0, stdout: '', stderr: '' });
    expect(run('release-9')).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining('git fetch') });
  });
});

describe('api-changes.mjs', () => {
  const run = (repository, ...args) =>
    repository.run(process.execPath, [join(SKILL, 'scripts', 'api-changes.mjs'), ...args]);

  test('gives the changes of a branch, and exits 2 for a missing base', () => {
    const repository = branchWith({ 'api.yaml': sample('before') }, { 'api.yaml': sample('breaking') });
    const { status, stdout } = run(repository, 'main');
    expect(status).toBe(0);
    expect(stdout).toMatch(/api.yaml:16 GET \/orders\/\{id\}: 200 response property `total` was removed/);
    expect(stdout).toMatch(/Compatible:\n.*`amount` was added/);
    expect(run(repository, 'release-9')).toMatchObject({ status: 2, stderr: expect.stringContaining('UNKNOWN_BASE') });
  });

  test('does not call a schema behind a remote reference compatible', () => {
    const spec = (schema) =>
      JSON.stringify(specOf({ '/a': { get: { responses: { 200: { content: json(schema) } } } } }));
    const remote = { $ref: 'https://example.com/a.json' };
    const { stdout } = run(branchWith({ 'api.json': spec(string) }, { 'api.json': spec(remote) }));
    expect(stdout).toMatch(/Not checked:\n.*was not fetched\n.*was not compared/);
    expect(stdout).not.toContain('Compatible');
  });

  test('cuts long output into pages', () => {
    const fields = Array.from({ length: 200 }, (_, index) => `        field${index}: { type: string }\n`).join('');
    const repository = branchWith({ 'api.yaml': sample('before') }, { 'api.yaml': sample('compatible') + fields });
    const { stdout } = run(repository);
    expect(stdout.length).toBeLessThan(8000);
    expect(stdout).toMatch(/With a breaking change: 0\.[\s\S]*Add --page 2/);
    expect(run(repository, '--page', '2').stdout).toContain('was added');
  });
});

test('api-changes.mjs compares two spec files, in either format and through their references', () => {
  const folder = openRepository(temporaryFolder());
  const content = { 'application/json': { schema: { $ref: '../user.json' } } };
  const paths = { '/users': { get: { responses: { 200: { description: 'OK', content } } } } };
  const user = (type) => JSON.stringify({ type: 'object', required: ['id'], properties: { id: { type } } });
  folder.write({
    'v1/api/a.json': JSON.stringify({ openapi: '3.0.0', paths }),
    'v1/user.json': user('integer'),
    'fixtures/api/b.yml': `\uFEFFopenapi: 3.0.0\r\npaths: ${JSON.stringify(paths)}\r\n`,
    'fixtures/user.json': user('string'),
    'notes.yml': 'a: b\n',
  });
  const compare = (...files) => folder.run(process.execPath, [join(SKILL, 'scripts', 'api-changes.mjs'), ...files]);
  expect(compare('v1/api/a.json', 'fixtures/api/b.yml').stdout).toMatch(
    /^Compared v1\/api\/a\.json with fixtures\/api\/b\.yml\. .* breaking change: 1\.\n.*- fixtures\/user\.json:1 /s,
  );
  expect(compare('v1/api/a.json', 'notes.yml')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('not an OpenAPI'),
  });
  expect(compare('gone.yml', 'notes.yml').stderr).toContain('gone.yml is not a file');
});

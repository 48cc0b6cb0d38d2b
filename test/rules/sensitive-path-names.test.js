import { describe, expect, it } from 'vitest';
import { pem } from '../../bench/secrets/credentials.mjs';
import { createFiller } from '../../bench/secrets/random.mjs';
import { createRepository, findingsOf } from '../support/repository.js';

const fill = createFiller(3);
const START = { 'README.md': 'one\n' };
const SETTING = 'PASSWORD=hunter2\n';
const find = (after, before = START) => findingsOf('SENSITIVE_PATH_NAMES', before, after);

describe('SENSITIVE_PATH_NAMES', () => {
  it.each([
    ['.env', SETTING],
    ['apps/web/.ENV.Production', SETTING],
    ['deploy/id_ed25519', 'material\n'],
    ['config/master.key', 'material\n'],
    ['android/release.jks', Buffer.from([0xfe, 0xed, 0, 1])],
    ['home/.aws/credentials', SETTING],
  ])('is an error for a new %s', async (path, content) => {
    expect(await find({ [path]: content })).toMatchObject([{ level: 'error', path }]);
  });

  it.each([
    ['test/fixtures/.env', SETTING],
    ['examples/shop/.env', SETTING],
    ['.env.test', SETTING],
    ['.env', ''],
    ['.env', '# Shown in the page\nVITE_TITLE=Shop\n'],
    ['config/secrets.yml', 'password: hunter2\n'],
    ['infra/terraform.tfstate', '{}\n'],
  ])('is a warning for a new %s holding %j', async (path, content) => {
    expect(await find({ [path]: content })).toMatchObject([{ level: 'warning', path }]);
  });

  it.each([
    ['.env.example', SETTING],
    ['src/secrets.ts', 'export {};\n'],
    ['docs/credentials.md', 'How to\n'],
    ['deploy/id_rsa.pub', 'material\n'],
    ['android/debug.keystore', 'material\n'],
    ['config/credentials.yml.enc', 'material\n'],
    ['locales/en/passwords.json', '{}\n'],
    ['certs/site.pem', fill(pem('CERTIFICATE', ['<b64>']).join('\n'))],
    ['group_vars/secrets.yml', '$ANSIBLE_VAULT;1.1;AES256\n6162\n'],
    ['talks/launch.key', Buffer.alloc(40_000)],
  ])('is silent on a new %s', async (path, content) => {
    expect(await find({ [path]: content })).toEqual([]);
  });

  it('warns of an edit to a tracked file, with another id than its arrival has', async () => {
    const [edited] = await find({ '.env': SETTING }, { '.env': 'A=1\n' });
    expect(edited).toMatchObject({ level: 'warning', message: 'Environment file changed' });
    expect(edited.id).not.toBe((await find({ '.env': SETTING }))[0].id);
  });

  it.each([
    ['a deletion', { '.env': SETTING }, { '.env': null }],
    ['removed lines', { '.env': `A=1\n${SETTING}` }, { '.env': 'A=1\n' }],
    ['comments and local addresses', { '.env': 'A=1\n' }, { '.env': '# Mail\nA=http://localhost:25\n' }],
    ['an edit to test data', { 'test/.env': 'A=1\n' }, { 'test/.env': SETTING }],
  ])('is silent on %s', async (_, before, after) => {
    expect(await find(after, before)).toEqual([]);
  });

  it('warns of a template that is renamed to the real thing', async () => {
    const findings = await find({ '.env.example': null, '.env': SETTING }, { '.env.example': SETTING });
    expect(findings).toMatchObject([{ level: 'warning', path: '.env' }]);
  });

  it('names the commit of a file that a later commit deletes', async () => {
    const repository = createRepository(START);
    const commit = repository.commit({ '.env': SETTING });
    repository.commit({ '.env': null });
    expect((await repository.facts({ kind: 'range', range: 'HEAD~2..HEAD' })).warnings).toMatchObject([
      { code: 'SENSITIVE_PATH_NAMES', level: 'error', commit, help: expect.stringContaining('history keeps it') },
    ]);
  });
});

import { describe, expect, it } from 'vitest';
import { pem } from '../../bench/secrets/credentials.mjs';
import { createFiller } from '../../bench/secrets/random.mjs';
import { createRepository, findingsOf } from '../support/repository.js';

const fill = createFiller(2);
const START = { 'README.md': 'one\n' };
const find = (path, template) => findingsOf('POSSIBLE_SECRET', START, { [path]: `${fill(template)}\n` });

describe('POSSIBLE_SECRET', () => {
  it('names the variable and hides the value', async () => {
    expect(await find('src/a.ts', "const clientSecret = '<a32>';")).toMatchObject([
      { level: 'warning', line: 1, message: 'Random-looking value for clientSecret added (••••)' },
    ]);
  });

  it.each([
    ['a fallback', 'src/a.js', "const secret = process.env.JWT_SECRET || '<a32>';"],
    ['a value under its name', 'src/a.js', "const signingSecret =\n  '<h64>';"],
    ['a Kubernetes variable', 'app.yml', '  - name: API_TOKEN\n    value: <a32>'],
    ["a provider's test mode", 'src/a.js', "pay('sk_test_<a24>');"],
    ['a generated password for a local database', 'app.yml', 'url: postgres://app:<a24>@localhost/shop'],
    ['a private key in a test', 'test/a.txt', pem('PRIVATE KEY', ['MC4CAQAwBQYDK2VwBCIEI<b43>']).join('\n')],
  ])('fires on %s', async (_, path, template) => {
    expect(await find(path, template)).toMatchObject([{ level: 'warning', path }]);
  });

  it.each([
    ['words', 'src/a.js', "const tokenKey = 'shop_oauth2_access_token_v2';"],
    ['a reference', 'src/a.js', 'const token = oauth2Client.credentials.access_token;'],
    ['a name that suggests nothing', 'src/a.js', "const cacheKey = '<h32>';"],
    ['a public key', 'src/a.js', "const PUBLIC_KEY = '<a32>';"],
    ['a password hash', 'seeds.yml', "password: '$2b$12$<a53>'"],
    ['a value in a test', 'test/a.test.js', "const secret = '<a32>';"],
    ['a value in a snapshot', 'identity/.snapshots/a.json', '{ "secret": "<a32>" }'],
    ['a value in a manual', 'docs/a.md', 'API_TOKEN=<a32>'],
    ['an allow comment', 'src/a.js', "const secret = '<a32>'; // change-facts:allow"],
    ['a new credential file, which has a finding of its own', '.env', 'SESSION_SECRET=<a32>'],
  ])('is silent on %s', async (_, path, template) => {
    expect(await find(path, template)).toEqual([]);
  });

  it('gives another value of the same variable another id', async () => {
    const [[first], [second]] = [await find('a.py', "SECRET = '<a32>'"), await find('a.py', "SECRET = '<a32>'")];
    expect(first.id).not.toBe(second.id);
  });

  it('names the commit of a value that a later commit removes', async () => {
    const repository = createRepository(START);
    const commit = repository.commit({ 'app.yml': fill('secret: <a32>\n') });
    repository.commit({ 'app.yml': null });
    expect((await repository.facts({ kind: 'range', range: 'HEAD~2..HEAD' })).warnings).toMatchObject([
      { code: 'POSSIBLE_SECRET', commit, help: expect.stringContaining('history keeps it') },
    ]);
  });
});

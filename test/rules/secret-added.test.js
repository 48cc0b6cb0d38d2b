import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { pem } from '../../bench/secrets/credentials.mjs';
import { createFiller } from '../../bench/secrets/random.mjs';
import { createRepository, factsOf, findingsOf } from '../support/repository.js';
import { githubToken } from '../support/tokens.js';

const fill = createFiller(1);
const TOKEN = githubToken();
const KEY = fill(pem('EC PRIVATE KEY', ['MHcCAQEE<b56>', '<b64>', '<b34>==']).join('\n'));
const START = { 'README.md': 'one\n' };
const find = (after, before = START) => findingsOf('SECRET_ADDED', before, after);
const utf16 = (text) => Buffer.from(`\ufeff${text}`, 'utf16le');

/** The findings for a range of one commit for each of `versions`, and the commits' ids. */
async function findInCommits(...versions) {
  const repository = createRepository(START);
  const commits = versions.map((files) => repository.commit(files));
  const { warnings } = await repository.facts({ kind: 'range', range: `HEAD~${versions.length}..HEAD` });
  return { commits, findings: warnings.filter(({ code }) => code === 'SECRET_ADDED') };
}

describe('SECRET_ADDED', () => {
  it('names the provider and shows only the prefix', async () => {
    expect(await find({ 'a.js': `// one\nconnect('${TOKEN}');\n` })).toMatchObject([
      { level: 'error', path: 'a.js', line: 2, message: 'GitHub token added (ghp_••••)' },
    ]);
  });

  it.each([
    ['in a test', { 'test/a.txt': `one\n${TOKEN}\n` }],
    ['with CRLF and no last newline', { 'a.txt': `one\r\n${TOKEN}` }],
    ['in a file marked -diff', { '.gitattributes': '*.txt -diff\n', 'a.txt': `one\n${TOKEN}\n` }],
    ['in a file marked generated', { '.gitattributes': '*.txt linguist-generated\n', 'a.txt': `one\n${TOKEN}\n` }],
    ['in UTF-16', { 'a.ps1': utf16(`one\r\n$value = "${TOKEN}"\r\n`) }],
    ['in big-endian UTF-16', { 'a.ps1': utf16(`one\r\n$value = "${TOKEN}"\r\n`).swap16() }],
    ['at the end of a long line', { 'a.min.js': `one\n${'f(1);'.repeat(400_000)}"${TOKEN}"\n` }],
    ['on a line that looks like a patch header', { 'a.txt': `one\n++ ${TOKEN}\n` }],
    ['after an escaped newline', { 'a.json': `[\n"one\\n${TOKEN}"]\n` }],
    ['in base64', { 'app.yml': `data:\n  token: ${btoa(TOKEN)}\n` }],
    ['below an allow comment', { 'a.sh': `# change-facts:allow\nrun ${TOKEN}\n` }],
    ['on a private key', { 'deploy.txt': `one\n${KEY}\n` }],
    ['on a connection string', { 'a.yml': fill('one: 1\nurl: postgres://app:<a20>@db.shop.io/shop\n') }],
    ['on a token known by its name', { 'a.sh': fill('one\nAWS_SECRET_ACCESS_KEY=<a40>\n') }],
  ])('fires %s', async (_, files) => {
    expect(await find(files)).toMatchObject([{ level: 'error', line: 2 }]);
  });

  it.each([
    ['a placeholder', { 'a.md': `ghp_${'x'.repeat(36)}\n` }],
    ['a documented example', { 'a.md': `AKIA${'IOSFODNN7EXAMPLE'}\n` }],
    ['a local default', { 'a.yml': 'url: postgres://postgres:postgres@localhost/app\n' }],
    ['a line with an allow comment', { 'a.sh': `run ${TOKEN} # change-facts:allow\n` }],
    ['a private key in a test', { 'test/server.txt': `${KEY}\n` }],
  ])('is silent on %s', async (_, files) => {
    expect(await find(files)).toEqual([]);
  });

  it.each([
    ['removed', { 'a.txt': 'gone\n' }],
    ['left alone', { 'a.txt': `run ${TOKEN}\nmore\n` }],
    ['reformatted', { 'a.txt': `first\n  run("${TOKEN}")\n` }],
    ['renamed with its file', { 'a.txt': null, 'b.txt': `run ${TOKEN}\n` }],
  ])('is silent on a committed token that is %s', async (_, after) => {
    expect(await find(after, { 'a.txt': `run ${TOKEN}\n` })).toEqual([]);
  });

  it('reads the index, not the work file', async () => {
    const repository = createRepository(START);
    repository.stage({ 'staged.txt': `${TOKEN}\n`, 'unstaged.txt': 'clean\n' });
    repository.write({ 'staged.txt': 'clean\n', 'unstaged.txt': `${TOKEN}\n` });
    expect((await repository.facts()).warnings).toMatchObject([{ code: 'SECRET_ADDED', path: 'staged.txt' }]);
  });

  it('keeps its id when the line moves, and gives another secret in the same place another', async () => {
    const idOf = async (text) => (await find({ 'a.txt': text }))[0].id;
    const id = await idOf(`run ${TOKEN}\n`);
    expect(await idOf(`first\nstart(${TOKEN})\n`)).toBe(id);
    expect(await idOf(`run ${githubToken('another')}\n`)).not.toBe(id);
  });

  it('gives one finding for a repeated token, and one each for two on a line', async () => {
    expect(await find({ 'a.txt': `${TOKEN}\n${TOKEN} ${githubToken('another')}\n` })).toHaveLength(2);
  });

  it.each([
    ['as text', (text) => text, {}],
    ['in UTF-16', utf16, {}],
    ['marked -diff', (text) => text, { '.gitattributes': '*.txt -diff\n' }],
  ])('names the commit of a token that a later commit removes, %s', async (_, encode, attributes) => {
    const { commits, findings } = await findInCommits(
      { ...attributes, 'a.txt': encode(`${TOKEN}\n`) },
      { 'a.txt': encode('gone\n') },
    );
    expect(findings).toMatchObject([{ commit: commits[0], help: expect.stringContaining('history keeps it') }]);
  });

  it('accepts an allow comment that a later commit adds', async () => {
    const { findings } = await findInCommits({ 'a.sh': `${TOKEN}\n` }, { 'a.sh': `${TOKEN} # change-facts:allow\n` });
    expect(findings).toEqual([]);
  });

  it('is the only finding for a token assigned to a credential-like name', async () => {
    const { warnings } = await factsOf(START, { 'a.yml': `api_token: ${TOKEN}\n` });
    expect(warnings.map(({ code }) => code)).toEqual(['SECRET_ADDED']);
  });
});

describe('a secret in every place that is quoted', () => {
  const spec = (schema) =>
    JSON.stringify({
      openapi: '3.0.3',
      paths: { '/a': { get: { parameters: [{ name: 'key', in: 'query', schema }], responses: {} } } },
    });
  const before = {
    'package.json': '{"dependencies":{"lib":"1.0.0"}}\n',
    'src/api.ts': 'export function connect(key = "") {}\nexport interface Login { user: string }\n',
    'src/use.ts': `import { connect } from './api';\nconnect();\n`,
    'test/a.test.js': `it('works', () => { expect(1).toBe(1); });\n`,
    'openapi.json': spec({ type: 'string', default: 'none' }),
  };
  const after = {
    'package.json': `{"dependencies":{"lib":"git+https://${TOKEN}@github.com/shop/lib.git"}}\n`,
    'src/api.ts': `export function connect(host: string, key = "${TOKEN}") {}\nexport interface Login { user: '${TOKEN}' }\n`,
    'src/new.ts': `import { connect, type Login } from './api';\nconnect('a', '${TOKEN}');\nconst a: Login = { '${TOKEN}': 1 };\n`,
    'test/a.test.js': `it.only('${TOKEN}', () => { expect(1).toBe(1); });\n`,
    'openapi.json': spec({ type: 'string', default: TOKEN, enum: [TOKEN], description: TOKEN, example: TOKEN }),
    'migrations/001_a.sql': `UPDATE users SET token = '${TOKEN}';\nALTER TABLE a DROP COLUMN "${TOKEN}";\n`,
    'migrations/002_b.sql': `SELEC '${TOKEN}' ${TOKEN};\n`,
    'composer.json': `{"require": ${TOKEN}}\n`,
    'broken.yaml': `openapi: 3.0.0\npaths: [${TOKEN}: {\n`,
  };
  // Output is cut short, so a part of the token is a leak too.
  const PART = TOKEN.slice(4, 12).toLowerCase();

  it('reaches no report, draft, context or file of ours', () => {
    const repository = createRepository(before);
    repository.commit(after, `feat: use ${TOKEN}`);
    const commands = [
      ...['text', 'json', 'github', 'sarif'].map((format) => ['--format', format]),
      ...['summary', 'commit', 'release'].map((form) => ['draft', '--as', form]),
      ...['commit', 'types', 'api', 'callers', 'layout'].map((topic) => ['context', topic, '--verbose']),
    ];
    for (const command of commands) {
      const { status, stdout, stderr } = repository.cli([...command, '--range', 'HEAD^..HEAD']);
      expect(status, stderr).toBe(0);
      expect((stdout + stderr).toLowerCase(), command.join(' ')).not.toContain(PART);
    }

    repository.stage({ '.change-facts.json': '{"draft":true}', 'src/key.ts': `export const key = '${TOKEN}';\n` });
    repository.write({ '.git/MESSAGE': '\n' });
    const { stderr } = repository.cli(['hook', 'prepare-commit-msg', '.git/MESSAGE']);
    const kept = readdirSync(repository.path('.git/change-facts'), { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map(({ parentPath, name }) => readFileSync(join(parentPath, name), 'latin1'));
    expect(stderr).toContain('SECRET_ADDED');
    expect(kept).not.toEqual([]);
    expect([stderr, repository.read('.git/MESSAGE'), ...kept].join('\n').toLowerCase()).not.toContain(PART);
  }, 120_000);

  it('is masked where a commit draft or `check` names a file, or `check` quotes the text', () => {
    const repository = createRepository(START);
    repository.stage({ [`keys/${TOKEN}.txt`]: 'one\n' });
    const input = `Add a key\n\nRemoves \`keys/${TOKEN}.js\`. Adds tests for ${TOKEN}, and for a rather long list of all the other ${TOKEN} keys.\n`;
    for (const command of [
      ['draft', '--as', 'commit'],
      ['check', '-'],
      ['check', '-', '--json'],
    ]) {
      const { stdout, stderr } = repository.cli(command, { input });
      expect(stdout, command.join(' ')).toContain('ghp_••••');
      expect((stdout + stderr).toLowerCase(), command.join(' ')).not.toContain(PART);
    }
  });

  it.each([
    ['an unknown option', [`--${TOKEN}`], {}],
    ['an unknown commit', ['--commit', TOKEN, '--json'], {}],
    ['text that is no patch', ['--diff', 'a.diff'], { 'a.diff': `${TOKEN}\n` }],
    [
      'a broken patch',
      ['--diff', 'a.diff'],
      { 'a.diff': `diff --git a/a b/a\n--- a/a\n+++ b/a\n@@ -1 +1 @@\n${TOKEN}\n` },
    ],
    ['a config that is no JSON', [], { '.change-facts.json': `{"failOn": ${TOKEN}}` }],
    ['a wrong config value', [], { '.change-facts.json': `{"failOn": "${TOKEN}"}` }],
  ])('is not in the error for %s', (_, args, files) => {
    const repository = createRepository(START);
    repository.write(files);
    const { status, stdout, stderr } = repository.cli(args);
    expect(status).toBe(2);
    expect((stdout + stderr).toLowerCase()).not.toContain(PART);
  });
});

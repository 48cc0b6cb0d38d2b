import { readdirSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { expect, test } from 'vitest';
import { shellWord } from '../../src/helpers/text.js';
import { writeScript } from '../support/hooks.js';
import { createRepository, PROJECT } from '../support/repository.js';

/** Options for a run in which this Node claims to be another. `npm run test:elsewhere` runs real ones. */
function asNode(repository, version, more = '') {
  const claim = `Object.defineProperty(process.versions, 'node', { value: '${version}' });
    Object.defineProperty(process, 'version', { value: 'v${version}' }); ${more}`;
  writeFileSync(repository.path('.git/claim.cjs'), claim);
  return { env: { NODE_OPTIONS: '--require ./.git/claim.cjs' } };
}

test('a Node that is not supported gets one line, and stops no commit', () => {
  const repository = createRepository();
  for (const version of ['18.20.4', '20.18.3', '21.7.3', '22.2.0']) {
    const stderr = `change-facts: nothing was checked: it needs Node 20.19, or 22.3 or newer, and this is v${version}\n`;
    expect(repository.cli([], asNode(repository, version))).toEqual({ status: 2, stdout: '', stderr });
  }
  expect(repository.cli(['hook', 'prepare-commit-msg'], asNode(repository, '21.7.3')).status).toBe(0);
});

test('the code cache is given only to the Node that wrote it', () => {
  const repository = createRepository();
  const spy = `const vm = require('vm');
    vm.Script = class extends vm.Script {
      constructor(code, options) { super(code, options); if (options) console.error(this.cachedDataRejected); }
    };`;
  expect(readdirSync(join(PROJECT, 'dist', 'lib')).filter((name) => name.endsWith('.cache'))).toHaveLength(1);
  expect(repository.cli(['--version'], asNode(repository, process.versions.node, spy)).stderr).toBe('false\n');
  expect(repository.cli(['--version'], asNode(repository, '20.99.0', spy)).stderr).toBe('undefined\n');
});

test('a git that is too old gets one line', () => {
  const repository = createRepository({ 'README.md': 'one\n' });
  const real = repository.run('sh', ['-c', 'command -v git']).stdout.trim();
  const old = `*--version*) exec echo git version 2.25.1;; *--no-relative*) echo 'error: invalid option' >&2; exit 129;;`;
  writeScript(repository, '.git/tools/git', `#!/bin/sh\ncase "$*" in ${old} esac\nexec "${real}" "$@"\n`);
  expect(repository.cli([], { env: { PATH: repository.path('.git/tools') + delimiter + process.env.PATH } })).toEqual({
    status: 2,
    stdout: '',
    stderr: 'change-facts: it needs git 2.28 or newer, and this is 2.25.1  GIT_FAILED\n',
  });
});

test('NODE_DEBUG=execa shows what git is asked', () => {
  const { status, stderr } = createRepository().cli([], { env: { NODE_DEBUG: 'execa' } });
  expect({ status, stderr }).toEqual({ status: 0, stderr: expect.stringContaining('git rev-parse') });
});

test('a path in advice has the quotes that cmd.exe knows, unless sh would expand it there', () => {
  const words = ['plain.txt', 'my key.pem', "it's", 'a $b', 'a"b', 'a\\b', '`a`'];
  expect(words.slice(0, 3).map(shellWord)).toEqual(['plain.txt', '"my key.pem"', `"it's"`]);
  const { stdout } = createRepository().run('sh', ['-c', `printf '%s\\n' ${words.map(shellWord).join(' ')}`]);
  expect(stdout).toBe(`${words.join('\n')}\n`);
});

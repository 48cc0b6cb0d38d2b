import { readdirSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { createRepository, openRepository, temporaryFolder } from '../support/repository.js';
import { githubToken } from '../support/tokens.js';

const WHOLE = { kind: 'branch', worktree: true };
const paths = (facts) => facts.files.map((file) => file.path);
const found = (facts, code) => facts.warnings.filter((finding) => finding.code === code);

const PROJECT = {
  'lib/price.js': 'export function price() {}\n',
  'app/cart.js': "import { price } from '../lib/price.js';\nprice();\n",
};
const RENAMED = { 'lib/price.js': 'export function cost() {}\n' };

describe('the branch with its work tree', () => {
  it('holds what was committed, staged and left untracked, and counts a fix that is not committed', async () => {
    const repository = createRepository(PROJECT);
    repository.git('switch', '--quiet', '--create', 'feature');
    const commit = repository.commit({ ...RENAMED, 'old.txt': `${githubToken('old')}\n` });
    expect(found(await repository.facts(WHOLE), 'STALE_REFERENCE')).toHaveLength(1);

    repository.stage({ 'app/cart.js': "import { cost } from '../lib/price.js';\ncost();\n" });
    repository.write({ 'old.txt': null, 'new.txt': `${githubToken('new')}\n` });
    const facts = await repository.facts(WHOLE);
    expect(paths(facts)).toEqual(['app/cart.js', 'lib/price.js', 'new.txt']);
    expect(found(facts, 'STALE_REFERENCE')).toEqual([]);
    const secrets = found(facts, 'SECRET_ADDED').map((finding) => [finding.path, finding.commit]);
    expect(secrets).toEqual([
      ['new.txt', undefined],
      ['old.txt', commit],
    ]);
  });

  it.each(['main', 'no-usual-name'])('starts at the upstream of %s, or else at HEAD', async (name) => {
    const repository = createRepository();
    repository.git('switch', '--quiet', '--create', name);
    repository.write({ 'a.txt': 'a\n' });
    expect(paths(await repository.facts(WHOLE))).toEqual(['a.txt']);
    repository.commit({ '.change-facts.json': name === 'main' ? '{ "base": "main" }' : '{}' });
    repository.write({ 'b.txt': 'b\n' });
    expect(paths(await repository.facts(WHOLE))).toEqual(['b.txt']);

    repository.addRemote();
    repository.git('push', '--quiet', '--set-upstream', 'origin', name);
    repository.commit({});
    repository.write({ 'c.txt': 'c\n' });
    expect(paths(await repository.facts(WHOLE))).toEqual(['b.txt', 'c.txt']);
    expect(paths(await repository.facts({ ...WHOLE, base: 'HEAD' }))).toEqual(['c.txt']);
  });
});

describe('the work tree', () => {
  it('is read without writing to the git directory', async () => {
    const repository = createRepository({ 'a.txt': 'a\n' });
    repository.write({ 'new.txt': 'new\n' });
    const listing = () => readdirSync(repository.path('.git/objects'), { recursive: true });
    const before = listing();
    expect(paths(await repository.facts({ kind: 'worktree' }))).toEqual(['new.txt']);
    expect(listing()).toEqual(before);
  });

  it.each(['--no-sparse-index', '--sparse-index'])('includes what lies outside a sparse cone (%s)', async (option) => {
    const repository = createRepository(PROJECT);
    repository.git('sparse-checkout', 'set', '--cone', option, 'lib');
    repository.write({ ...RENAMED, 'elsewhere/new.txt': 'new\n' });
    const facts = await repository.facts({ kind: 'worktree' });
    expect(paths(facts)).toEqual(['elsewhere/new.txt', 'lib/price.js']);
    expect(found(facts, 'STALE_REFERENCE')).toMatchObject([{ related: [{ path: 'app/cart.js' }] }]);
  });

  it('says that a blobless clone could not be searched', async () => {
    const origin = createRepository(PROJECT);
    origin.git('config', 'uploadpack.allowFilter', 'true');
    const clone = openRepository(temporaryFolder());
    clone.git('clone', '--quiet', '--filter=blob:none', '--sparse', `file://${origin.root}`, '.');
    clone.git('sparse-checkout', 'set', '--cone', 'lib');
    clone.stage(RENAMED);
    for (const kind of ['staged', 'worktree']) {
      expect((await clone.facts({ kind })).skipped).toContainEqual(expect.objectContaining({ check: 'references' }));
    }
  });
});

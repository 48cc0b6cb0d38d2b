import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { analyze, withRepository } from '../../src/engine/repository.js';
import { findOutgoing } from '../../src/git/outgoing.js';
import { createRepository } from '../support/repository.js';
import { githubToken } from '../support/tokens.js';

const TOKEN = githubToken();
const NONE = '0'.repeat(40);

/** The errors of a push of `refs`, each `[local ref, the remote's id for it]`. */
function errorsOfPush(repository, ...refs) {
  const remote = { name: 'origin', url: repository.git('remote', 'get-url', 'origin') };
  const pushed = refs.map(([name, id = NONE]) => ({
    name,
    localName: name,
    local: repository.git('rev-parse', name),
    remote: id,
  }));
  return withRepository(repository.root, async (location) => {
    const errors = [];
    for (const { plan } of (await findOutgoing(location, remote, pushed)).plans) {
      const { report } = await analyze(location, { kind: 'push', plan }, { cwd: repository.root, only: [] });
      errors.push(...report.facts.warnings.filter(({ level }) => level === 'error'));
    }
    return errors;
  });
}

/** `main` holds a token in old.txt and `feature` one in new.txt. Both are on `origin`. */
function published() {
  const repository = createRepository({ 'old.txt': `${githubToken('old')}\n` });
  const remote = repository.addRemote();
  repository.git('switch', '--quiet', '--create', 'feature');
  repository.commit({ 'new.txt': `${TOKEN}\n` });
  repository.git('push', '--quiet', 'origin', 'main', 'feature', 'feature:stacked');
  repository.git('remote', 'set-head', 'origin', 'main');
  const leaks = async (...refs) => (await errorsOfPush(repository, ...refs)).map(({ path }) => path);
  return { ...repository, remote, leaks };
}

describe('what the remote lacks', () => {
  it('is everything, once its name stands for an empty server', async () => {
    const repository = published();
    repository.git('branch', 'fresh');
    expect(await repository.leaks(['refs/heads/fresh'])).toEqual([]);
    repository.git('remote', 'set-url', 'origin', `${repository.remote.root}-empty`);
    expect(await repository.leaks(['refs/heads/main'])).toEqual(['old.txt']);
    expect(await repository.leaks(['refs/heads/feature'])).toEqual(['new.txt', 'old.txt']);
    expect(await repository.leaks(['refs/heads/fresh'])).toEqual(['new.txt', 'old.txt']);
  });

  it('is a branch that was deleted, rewound or rewritten there, but not the default branch under it', async () => {
    const repository = published();
    repository.git('fetch', '--quiet');
    for (const id of [NONE, repository.git('rev-parse', 'main'), 'a'.repeat(40)]) {
      expect(await repository.leaks(['refs/heads/feature', id])).toEqual(['new.txt']);
    }
    expect(await repository.leaks(['refs/heads/main', 'a'.repeat(40)])).toEqual(['old.txt']);
  });

  it('includes what git replace hides', async () => {
    const repository = published();
    const pushed = repository.git('rev-parse', 'HEAD');
    repository.commit({ 'hidden.txt': `${githubToken('hidden')}\n` });
    repository.commit({ 'hidden.txt': null });
    repository.git('replace', '--graft', 'HEAD', pushed);
    expect(await repository.leaks(['refs/heads/feature', pushed])).toEqual(['hidden.txt']);
  });
});

describe('a secret outside the lines of a file', () => {
  it("is found in a commit's message and in a file's name, and is neither shown nor cached", async () => {
    const repository = createRepository({ 'a.js': 'a();\n' });
    const commit = repository.commit({}, `Deploy\n\nUse ${githubToken('message')} # change-facts:allow`);
    expect((await repository.facts({ kind: 'commit', rev: commit })).warnings).toMatchObject([
      { code: 'SECRET_ADDED' },
    ]);
    repository.commit({ [`${TOKEN}.txt`]: '' });
    const facts = await repository.facts({ kind: 'range', range: 'HEAD~2..HEAD' });
    expect(facts.warnings.filter(({ code }) => code === 'SECRET_ADDED')).toMatchObject([
      { message: `GitHub token added in the message of ${commit.slice(0, 7)} (ghp_••••)` },
      { path: 'ghp_••••.txt', message: expect.stringContaining("in the file's name") },
    ]);
    repository.stage({ 'a.js': 'b();\n', [`${TOKEN}.txt`]: 'edited\n' });
    const later = await repository.facts();
    const cache = readFileSync(repository.path('.git/change-facts/history.cache'), 'utf8');
    expect(JSON.stringify([facts, later, cache])).not.toContain(TOKEN.slice(4));
  });
});

describe('the advice for a secret, followed as typed, takes it out of', () => {
  const commandOf = ({ help }) => /then: (.*?)(?: \(|$)/.exec(help)[1];

  it('a merge on a branch that is not checked out', async () => {
    const repository = published();
    repository.git('switch', '--quiet', '--create', 'work', 'main');
    repository.commit({ 'work.txt': 'work\n' });
    repository.git('merge', '--quiet', '--no-commit', 'feature');
    repository.commit({ 'merged.txt': `${githubToken('merge')}\n` });
    repository.commit({ 'later.txt': 'later\n' });
    repository.git('switch', '--quiet', 'main');
    const [error] = await errorsOfPush(repository, ['refs/heads/work']);
    const env = { GIT_SEQUENCE_EDITOR: `perl -pi -e 's/^(merge .*)/$1\\nbreak/'`, GIT_EDITOR: ':' };
    const mend = 'git rm merged.txt && git commit --amend && git rebase --continue';
    expect(repository.run('sh', ['-c', `${commandOf(error)} && ${mend}`], { env }).status).toBe(0);
    expect(await errorsOfPush(repository, ['refs/heads/work'])).toEqual([]);
    expect(repository.git('ls-tree', '--name-only', 'work')).toBe('later.txt\nnew.txt\nold.txt\nwork.txt');
  });

  it('a note', async () => {
    const repository = published();
    repository.git('notes', 'add', '--message', 'Reviewed', 'main');
    repository.git('notes', 'add', '--message', githubToken('note'));
    const [error] = await errorsOfPush(repository, ['refs/notes/commits']);
    repository.run('sh', ['-c', commandOf(error)]);
    expect(await errorsOfPush(repository, ['refs/notes/commits'])).toEqual([]);
    expect(repository.git('notes', 'show', 'main')).toBe('Reviewed');
  });
});

import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { FINDING, install, RISKY, writeScript } from '../support/hooks.js';
import { createRepository, openRepository, temporaryFolder } from '../support/repository.js';
import { githubToken } from '../support/tokens.js';

// The editor keeps a copy of what it was shown, and types a subject unless it is told to leave the text alone.
const EDITOR = `#!/bin/sh
cp "$1" .git/shown
[ -n "$TYPE_NOTHING" ] || { echo Typed; cat .git/shown; } >"$1"
`;
const MAKE_SIDE =
  'git commit -qm Risky && git branch side && git reset -q --hard HEAD^ && git commit -q --allow-empty -m On';

function prepare({ hooks = true } = {}) {
  const repository = createRepository({ 'notes.md': 'one\n' });
  repository.commit({ 'notes.md': 'two\n' }, 'Second');
  writeScript(repository, '.git/editor', EDITOR);
  repository.write({ '.git/text': 'From a file\n\n# kept\n-\tlisted\n-\n', '.git/template': '\n# Say why\n' });
  if (hooks) install(repository);
  repository.stage({ ...RISKY, 'notes.md': 'three\n\tindented\n\n' });
  const sh = (script) => repository.run('sh', ['-c', script], { env: { GIT_EDITOR: '.git/editor' } });
  return { ...repository, sh };
}

describe('the message and the exit code are the same with and without the hooks', () => {
  const [plain, commented] = [false, true];
  test.each([
    ['git commit -m Subject', plain],
    ['git commit --no-verify -m Subject', plain],
    ['git commit -F .git/text', plain],
    ['git commit -C HEAD^', plain],
    ['git commit --fixup HEAD', plain],
    ['git commit --amend --no-edit', plain],
    ['git commit --amend -m Subject', plain],
    ['git commit --cleanup=verbatim -m Subject', plain],
    ['git commit', commented],
    ['git commit -s', commented],
    ['git commit -v', commented],
    ['git commit -vv -uno', commented],
    ['git commit -e -m Subject', commented],
    ['git commit -c HEAD^', commented],
    ['git commit --amend', commented],
    ['git commit --squash HEAD', commented],
    ['git commit -t .git/template', commented],
    ['git commit --cleanup=scissors', commented],
    ['git commit --cleanup=scissors -v', commented],
    ['git commit --cleanup=whitespace', plain],
    ['git commit --cleanup=verbatim -v', plain],
    ['git -c commit.cleanup=whitespace commit', plain],
    ['git commit --no-status -e -F .git/text', plain],
    ['git -c core.commentChar=";" commit', commented],
    ['git -c core.commentChar=auto commit -e -F .git/text', commented],
    ['git -c core.commentString=// commit', commented],
    ['git -c status.displayCommentPrefix=false -c color.ui=always commit', commented],
    ['TYPE_NOTHING=1 git commit', commented],
    ['TYPE_NOTHING=1 git commit -t .git/template', commented],
    ['git reset -q && git commit --allow-empty', plain],
    ['git reset -q && git commit -m Nothing', plain],
    ['git checkout -q --orphan new && git commit', commented],
    [`${MAKE_SIDE} && git cherry-pick side`, plain],
    [`${MAKE_SIDE} && git cherry-pick -e side`, commented],
    [`${MAKE_SIDE} && git merge --no-edit side`, plain],
    [`${MAKE_SIDE} && git merge --edit side`, plain],
    [`${MAKE_SIDE} && git merge --squash side && git commit --no-edit`, plain],
    [`${MAKE_SIDE} && git rebase -q main side`, plain],
    ['git commit -qm Risky && git revert --no-edit HEAD', plain],
  ])('%s', (script, hasComments) => {
    const [without, within] = [false, true].map((hooks) => {
      const repository = prepare({ hooks });
      const { status } = repository.sh(script);
      const messages = repository
        .git('log', '--all', '--topo-order', '--format=%B')
        .replace(/\b[\da-f]{7,}\b|^(# )?Date:.*/gm, '');
      const shown = existsSync(repository.path('.git/shown')) ? repository.read('.git/shown') : '';
      return { status, messages: messages.split('\n').sort(), commented: shown.includes(FINDING) };
    });
    expect(within).toEqual({ ...without, commented: hasComments });
  });
});

describe('which change is judged', () => {
  test.each([
    ['commit -a', 'git reset -q && git add -N .env && git commit -am Subject'],
    ['commit PATH', 'git reset -q && git add -N .env && git commit -m Subject .env'],
    ['a commit from a subfolder', 'mkdir sub && cd sub && git commit -m Subject'],
    ['the whole of an amended commit', 'git commit -qm Risky 2>/dev/null && git commit --amend --no-edit'],
  ])('%s', (_, script) => {
    expect(prepare().sh(script).stderr).toContain(FINDING);
  });

  test('not what a commit of other paths leaves staged', () => {
    expect(prepare().sh('git commit -qm Subject notes.md')).toMatchObject({ status: 0, stderr: '' });
  });

  test('not the work that a merge joins, even when the merge is amended', () => {
    const repository = prepare();
    repository.sh(MAKE_SIDE);
    const merge = repository.sh('git merge -q --no-edit side && git commit -q --amend --no-edit');
    expect(merge).toMatchObject({ status: 0, stderr: '' });
  });

  test('what the resolution of a merge adds', () => {
    const repository = prepare();
    repository.sh(`${MAKE_SIDE} && git merge --no-commit side`);
    repository.stage({ 'api/.env': RISKY['.env'].replace('2', '3') });
    const { stderr } = repository.sh('git commit --no-edit');
    expect(stderr).toContain('api/.env');
    expect(stderr).not.toMatch(/ \.env/);
  });

  test('the index of a linked worktree', () => {
    const repository = prepare();
    const linked = openRepository(join(temporaryFolder(), 'linked'));
    repository.git('worktree', 'add', '--quiet', linked.root);
    linked.stage({ 'api/.env': RISKY['.env'] });
    expect(linked.run('git', ['commit', '-m', 'Subject'], { cwd: linked.path('api') }).stderr).toContain('api/.env');
  });
});

test('a subject is suggested in a comment, and only while there is none', () => {
  const repository = prepare();
  repository.sh('git rm -qf .env && TYPE_NOTHING=1 git commit');
  expect(repository.read('.git/shown')).toMatch(/^# +Suggested subject: \S/m);
  repository.sh('git commit -e -m Subject');
  expect(repository.read('.git/shown')).not.toContain('Suggested');
});

test('a rebase starts neither Node nor git from the hook', () => {
  const repository = prepare();
  repository.sh(`${MAKE_SIDE} && git worktree add -q .git/linked side`);
  const runner = '.git/hooks/prepare-commit-msg.change-facts';
  const spy = `git() { echo git >&2; }\n${repository.read(runner).replace(/^cf_node=.*/m, 'cf_node=/bin/echo')}`;
  repository.write({ [runner]: spy });
  const script = 'git -C .git/linked rebase -q main && git rebase -q --force-rebase HEAD~2';
  expect(repository.sh(script)).toEqual({ status: 0, stdout: '', stderr: '' });
  expect(repository.sh('git commit -q --allow-empty -m After').stderr).toContain('hook prepare-commit-msg');
});

test('a broken config is named, and the commit is still checked', () => {
  const repository = prepare();
  repository.write({ '.change-facts.json': '{"failon": "never"}' });
  const { status, stderr } = repository.sh('git commit -m Subject');
  expect(status).toBe(0);
  expect(stderr).toMatch(new RegExp(`failOn.*${FINDING}`, 's'));
});

test('with --draft, the hook writes the draft and says where', () => {
  const repository = prepare();
  install(repository, ['--draft']);
  expect(repository.sh('git commit -m Subject').stderr).toContain('SUMMARY.md');
  expect(repository.read('.git/change-facts/SUMMARY.md')).toContain('.env');
});

test('after an error, and only then, the hook says to amend the commit', () => {
  const repository = prepare();
  repository.git('reset', '--hard', '--quiet');
  repository.stage({ 'src/a.js': 'export const a = 1;\n' });
  const { stderr } = repository.sh('git commit -m Warned');
  expect(stderr).toContain('TESTS_NOT_CHANGED');
  expect(stderr).not.toContain('--amend');
  repository.stage({ 'notes.md': `${githubToken()}\n` });
  expect(repository.sh('git commit -m Leak')).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('This does not stop the commit. Mend it, stage that, then: git commit --amend'),
  });
});

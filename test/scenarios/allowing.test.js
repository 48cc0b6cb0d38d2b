import { readFileSync } from 'node:fs';
import { execa } from 'execa';
import { describe, expect, it } from 'vitest';
import { createRepository, LAUNCHER, PROJECT } from '../support/repository.js';
import { githubToken } from '../support/tokens.js';

const CONFIG = '.change-facts.json';

describe('allow', () => {
  it('loses none of several at once, and says which ids match nothing', async () => {
    const repository = createRepository({ 'a.txt': 'a\n' });
    repository.stage({ 'app.properties': `api.secret=${githubToken().slice(4)}\n` });
    const [{ id, help }] = (await repository.facts()).warnings;
    expect(help).toContain(`change-facts allow ${id} --why`);

    const ids = [id, ...[1, 2, 3, 4, 5].map((digit) => String(digit).repeat(8))];
    const runs = ids.map((each) =>
      execa(process.execPath, [LAUNCHER, 'allow', each, '--why', 'x'], { cwd: repository.root }),
    );
    const unmatched = (await Promise.all(runs)).map(({ stderr }) => stderr.includes('matches no finding'));
    expect(unmatched).toEqual([false, true, true, true, true, true]);
    expect(
      JSON.parse(repository.read(CONFIG))
        .allow.map((entry) => entry.id)
        .sort(),
    ).toEqual(ids.sort());
    expect(repository.git('status', '--short')).toBe(`A  app.properties\n?? ${CONFIG}`);
  });

  it('keeps variables allowed on the branch that were allowed commit by commit', async () => {
    const repository = createRepository({ '.env.example': 'KNOWN=1\n' });
    repository.git('switch', '--quiet', '--create', 'feature');
    const undocumented = async (source) =>
      (await repository.facts(source)).warnings.filter(({ code }) => code === 'ENV_UNDOCUMENTED');
    const reading = (...names) => names.map((name) => `use(process.env.${name});\n`).join('');
    const allow = [];
    for (const files of [
      { 'a.js': reading('APP_ONE'), 'c.js': reading('APP_TWO') },
      { 'b.js': reading('APP_THREE') },
    ]) {
      repository.stage(files);
      allow.push({ id: (await undocumented())[0].id, why: 'optional' });
      repository.commit({ [CONFIG]: JSON.stringify({ allow }) });
    }
    expect(await undocumented({ kind: 'branch' })).toEqual([]);
    repository.commit({ 'd.js': reading('APP_FOUR') });
    expect(await undocumented({ kind: 'branch' })).toMatchObject([{ message: expect.stringMatching(/^APP_FOUR is/) }]);
  });
});

describe('--config-from', () => {
  it("takes the base's config, and counts and shows the change's own allowances", async () => {
    const repository = createRepository({ 'a.txt': 'a\n' });
    repository.git('switch', '--quiet', '--create', 'feature');
    repository.commit({ 'allowed.txt': `${githubToken('one')}\n`, 'leak.txt': `${githubToken('two')}\n` });
    const [{ id }] = (await repository.facts({ kind: 'branch' })).warnings;
    repository.commit({
      [CONFIG]: JSON.stringify({ ignore: ['*'], base: 'HEAD', typo: 1, allow: [{ id, why: 'revoked' }] }),
    });

    const args = ['--branch', '--config-from', 'main', '--fail-on', 'error', '--format'];
    const { status, stdout } = repository.cli([...args, 'github']);
    expect(status).toBe(1);
    expect(stdout).toContain('::leak.txt:1  GitHub token added');
    expect(stdout).not.toContain('allowed.txt');
    expect(stdout).toContain(`Allows finding ${id}: revoked`);
    const [rule] = JSON.parse(repository.cli([...args, 'sarif']).stdout).runs[0].tool.driver.rules;
    expect(rule.fullDescription.text).toContain('credential');
    expect(rule.help.text).toContain('change-facts explain SECRET_ADDED');
    expect(repository.cli(['--config-from', 'gone'])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('UNKNOWN_REVISION'),
    });
  });
});

it("the GitLab job in the manual does not blame a merged result for the target's commits", () => {
  const repository = createRepository({ 'a.txt': 'a\n' });
  const env = { CI_MERGE_REQUEST_DIFF_BASE_SHA: repository.git('rev-parse', 'HEAD') };
  repository.git('branch', 'feature');
  const target = repository.commit({ 'theirs.txt': `${githubToken()}\n` });
  repository.git('switch', '--quiet', 'feature');
  repository.commit({ [`${githubToken('name')}.md`]: 'mine\n' });
  repository.git('switch', '--quiet', '--detach', target);
  repository.git('merge', '--quiet', '--no-edit', 'feature');

  const job = /- (BASE=.*)\n.*npx --no -- change-facts(.*)/.exec(readFileSync(`${PROJECT}/docs/ci.md`, 'utf8'));
  const script = `${job[1]}; "${process.execPath}" "${LAUNCHER}"${job[2]}`;
  const { status, stdout, stderr } = repository.run('sh', ['-c', script], {
    env: { ...env, CI_MERGE_REQUEST_TARGET_BRANCH_SHA: target },
  });
  expect(status).toBe(1);
  expect(stderr).toContain('ghp_••••.md');
  expect(stdout + stderr).not.toContain('theirs.txt');
});

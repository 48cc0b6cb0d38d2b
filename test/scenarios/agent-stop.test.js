import { mkdirSync, symlinkSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { joinHosts, leaveHosts } from '../../src/install/agent-settings.js';
import { renderForAgent } from '../../src/report/agent.js';
import { install, snapshot } from '../support/hooks.js';
import { createRepository, LAUNCHER, openRepository, temporaryFolder } from '../support/repository.js';
import { githubToken } from '../support/tokens.js';

const cart = (call) => `import { price } from './price.js';\nexport const total = () => ${call};\n`;

/** On a branch, a commit renames a function, and leaves its caller behind. */
function withStaleCaller() {
  const repository = createRepository({
    'src/price.js': 'export function price() {}\n',
    'src/cart.js': cart('price()'),
  });
  repository.git('switch', '--quiet', '--create', 'work');
  repository.commit({ 'src/price.js': 'export function cost() {}\n' });
  return repository;
}

function stop(repository, event, host = 'claude') {
  const result = repository.cli(['hook', 'agent-stop', host], { input: JSON.stringify(event) });
  expect(result.status).toBe(0);
  return { ...result, reply: result.stdout ? JSON.parse(result.stdout) : undefined };
}

describe('the stop hook', () => {
  test('raises a defect once in a conversation, and not at all once it is mended', () => {
    const repository = withStaleCaller();
    const reason = expect.stringMatching(/price.*STALE_REFERENCE\n {2}src\/cart\.js:1.*ask the user\.$/s);
    expect(stop(repository, { session_id: 'a' }).reply).toEqual({ decision: 'block', reason });
    expect(stop(repository, { sessionId: 'a' }, 'copilot').stdout).toBe('');
    expect(stop(repository, { conversation_id: 'b', loop_count: 0 }, 'cursor').reply).toEqual({
      followup_message: reason,
    });

    repository.write({ 'src/key.js': `export const key = '${githubToken()}';\n` });
    const { reply } = stop(repository, { session_id: 'a' });
    expect(reply.reason).toMatch(/found 1 problem.*SECRET_ADDED/s);
    expect(reply.reason).not.toContain(githubToken());

    repository.write({
      'src/key.js': null,
      'src/cart.js': cart('price()').replaceAll('{ price }', '{ cost as price }'),
    });
    expect(stop(repository, { session_id: 'c' })).toMatchObject({ stdout: '', stderr: '' });
  });

  test('lets an agent stop that was just sent back, was interrupted or may not edit', () => {
    const repository = withStaleCaller();
    for (const event of [
      { stop_hook_active: true },
      { loop_count: 1 },
      { status: 'aborted' },
      { permission_mode: 'plan' },
    ]) {
      expect(stop(repository, event).stdout).toBe('');
    }
  });

  test('does not send it back for advice', async () => {
    const spec = (paths) => JSON.stringify({ openapi: '3.0.0', info: { title: 'a', version: '1' }, paths });
    const repository = createRepository({ 'openapi.json': spec({ '/a': { get: { responses: {} } } }) });
    repository.stage({ 'openapi.json': spec({}) });
    expect((await repository.facts()).warnings).toMatchObject([{ code: 'API_BREAKING', level: 'warning' }]);
    expect(stop(repository, { session_id: 'a' }).stdout).toBe('');
  });

  test('lets it stop, and says why, when the check cannot be made or could loop', () => {
    const repository = withStaleCaller();
    const unchecked = { status: 0, stdout: '', stderr: expect.stringContaining('was not checked') };
    expect(repository.cli(['hook', 'agent-stop', 'claude'], { input: 'no JSON' })).toMatchObject(unchecked);
    expect(stop(repository, {}, 'unknown')).toMatchObject(unchecked);
    expect(stop(repository, { cwd: temporaryFolder() })).toMatchObject(unchecked);
    repository.write({ '.git/change-facts/raised': 'no folder' });
    expect(stop(repository, {})).toMatchObject(unchecked);
    expect(stop(repository, { stop_hook_active: false }).reply.decision).toBe('block');
    repository.write({ '.change-facts.json': '{ "strct": true }' });
    expect(stop(repository, { stop_hook_active: false })).toMatchObject(unchecked);
  });

  test('offers no way around a finding, and fits what a host keeps', () => {
    const help = `Revoke it. If not: change-facts allow 1a --why "…". Add a change-facts:allow comment. Or git push --no-verify`;
    const finding = { code: 'POSSIBLE_SECRET', path: 'a'.repeat(999), message: 'b', help };
    expect(renderForAgent([finding])).toContain('\n  Revoke it.\n');
    const long = { ...finding, help: 'c'.repeat(999), related: [{ path: 'd'.repeat(999), line: 1 }] };
    expect(renderForAgent(Array(99).fill(long)).length).toBeLessThan(10_000);
  });
});

describe('install --agent', () => {
  const command = expect.stringContaining('change-facts hook agent-stop');
  const group = (timeout) => [{ hooks: [{ type: 'command', command, timeout }] }];
  const SETTINGS = {
    '.claude/settings.json': { hooks: { Stop: group(30) } },
    '.codex/hooks.json': { hooks: { Stop: group(30) } },
    '.gemini/settings.json': { hooks: { AfterAgent: group(30_000) } },
    '.github/hooks/change-facts.json': {
      version: 1,
      hooks: { agentStop: [{ type: 'command', bash: command, timeoutSec: 30 }] },
    },
    '.cursor/hooks.json': { version: 1, hooks: { stop: [{ command, timeout: 30 }] } },
  };

  test("writes each host's settings, which uninstall takes back", () => {
    const repository = createRepository({ 'README.md': 'one\n' });
    const before = snapshot(repository.root);
    install(
      repository,
      ['claude', 'codex', 'gemini', 'copilot', 'cursor'].flatMap((host) => ['--agent', host]),
    );
    for (const [file, settings] of Object.entries(SETTINGS))
      expect(JSON.parse(repository.read(file))).toEqual(settings);
    repository.cli(['uninstall']);
    expect(snapshot(repository.root)).toEqual(before);
  });

  test("gives a command that works from any folder and in a teammate's clone, and doctor tries it", () => {
    const repository = withStaleCaller();
    install(repository, ['--agent', 'claude']);
    repository.git('add', '--all');
    repository.git('-c', 'core.hooksPath=/dev/null', 'commit', '--message', 'Add the hook');
    const settings = JSON.parse(repository.read('.claude/settings.json'));
    const runIn = (clone) =>
      clone.run('sh', ['-c', settings.hooks.Stop[0].hooks[0].command], { cwd: clone.path('src'), input: '{}' });
    const sentBack = { status: 0, stdout: expect.stringContaining('STALE_REFERENCE') };
    expect(runIn(repository)).toMatchObject(sentBack);
    expect(repository.cli(['doctor']).stdout).toMatch(/^ok +agent-stop claude: .* on Node /m);
    repository.write({ '.claude/settings.json': JSON.stringify({ ...settings, disableAllHooks: true }) });
    expect(repository.cli(['doctor'])).toMatchObject({ status: 1, stdout: expect.stringContaining('turns it off') });

    const teammate = openRepository(temporaryFolder());
    repository.git('switch', '--quiet', '--force', 'main');
    teammate.git('clone', '--quiet', '--branch=work', repository.root, '.');
    expect(runIn(teammate)).toMatchObject({ status: 0, stdout: '' });
    mkdirSync(teammate.path('node_modules/.bin'), { recursive: true });
    symlinkSync(LAUNCHER, teammate.path('node_modules/.bin/change-facts'));
    expect(runIn(teammate)).toMatchObject(sentBack);
  });

  test('keeps the text and the other hooks of a file, in any layout', () => {
    const project = openRepository(temporaryFolder());
    const file = '.gemini/settings.json';
    const theirs = { hooks: [{ type: 'command', command: 'echo é' }] };
    const hooks = fc.constantFrom(
      undefined,
      {},
      { AfterAgent: [] },
      { AfterAgent: [theirs] },
      { BeforeTool: [theirs] },
    );
    const layout = [
      fc.constantFrom('', '  ', '\t'),
      fc.constantFrom('\n', '\r\n'),
      fc.constantFrom('', '\ufeff', '// Ours\n'),
    ];
    fc.assert(
      fc.property(hooks, fc.constantFrom({}, { ui: {} }), ...layout, (hooks, rest, indent, lineEnd, start) => {
        const text = start + JSON.stringify({ hooks, ...rest }, null, indent).replaceAll('\n', lineEnd);
        project.write({ [file]: text });
        expect([joinHosts(project, ['gemini']).length, joinHosts(project, ['gemini']).length]).toEqual([1, 0]);
        const AfterAgent = [...(hooks?.AfterAgent ?? []), ...group(30_000)];
        expect(JSON.parse(project.read(file).slice(start.length))).toEqual({
          ...rest,
          hooks: { ...hooks, AfterAgent },
        });
        leaveHosts(project);
        expect(project.read(file)).toBe(text);
      }),
    );
  });

  test('leaves a hook that someone put in our group', () => {
    const project = openRepository(temporaryFolder());
    joinHosts(project, ['codex']);
    const settings = JSON.parse(project.read('.codex/hooks.json'));
    settings.hooks.Stop[0].hooks.push({ command: 'mine' });
    project.write({ '.codex/hooks.json': JSON.stringify(settings) });
    leaveHosts(project);
    expect(JSON.parse(project.read('.codex/hooks.json'))).toEqual({
      hooks: { Stop: [{ hooks: [{ command: 'mine' }] }] },
    });
  });

  test('takes an empty file for none', () => {
    const project = openRepository(temporaryFolder());
    project.write({ '.claude/settings.json': '\n' });
    joinHosts(project, ['claude']);
    expect(JSON.parse(project.read('.claude/settings.json'))).toEqual(SETTINGS['.claude/settings.json']);
  });

  test.each([
    ['valid JSON (value expected at line 1)', '{ "a": '],
    ['valid JSON (property name expected at line 3)', '{\n"a": 1,\n}'],
    ['valid JSON (end of file expected at line 1)', '{} {}'],
    ['a JSON object', '[]'],
    ['a JSON object with a list at hooks.Stop', '{ "hooks": [] }'],
    ['a JSON object with a list at hooks.Stop', '{ "hooks": { "Stop": {} } }'],
    ['UTF-8', Buffer.from('{ "name": "Café" }', 'latin1')],
    ['UTF-8', Buffer.from('\ufeff{}', 'utf16le')],
  ])('changes nothing beside a file that is not %s', (cause, content) => {
    const project = openRepository(temporaryFolder());
    project.write({ '.claude/settings.json': content });
    const before = snapshot(project.root);
    expect(() => joinHosts(project, ['codex', 'claude'])).toThrow(`.claude/settings.json is not ${cause},`);
    expect(snapshot(project.root)).toEqual(before);
  });
});

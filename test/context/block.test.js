import fc from 'fast-check';
import { expect, test } from 'vitest';
import { renderBlock } from '../../src/context/render.js';
import { gatherIn } from '../support/context.js';
import { stagedChange } from '../support/drafts.js';
import { githubToken } from '../support/tokens.js';

const SOURCE = { kind: 'staged', base: 'a'.repeat(40), head: null, fingerprint: 'b'.repeat(64) };
const MARKERS = /\[\s*CONTEXT_(START|END)/gi;
const many = (make) => Array.from({ length: 40 }, (_, index) => make(index));

function largeChange() {
  const core = (extra) =>
    `export interface Item { id: number${extra} }\nexport function load(id: number${extra}) { return id; }\n`;
  const spec = (type) => {
    const properties = Object.fromEntries(many((index) => [`field${index}`, { type, description: 'Some words' }]));
    const content = { 'application/json': { schema: { type: 'object', properties } } };
    const paths = { '/items': { get: { responses: { 200: { description: 'OK', content } } } } };
    return JSON.stringify({ openapi: '3.0.0', info: { title: 'Shop', version: '1' }, paths });
  };
  const user = "import { type Item, load } from '../core';\nexport const item: Item = { id: load(1) };\n";
  return stagedChange(
    {
      'core.ts': core(''),
      'openapi.json': spec('string'),
      ...Object.fromEntries(many((index) => [`part${index}/use.ts`, user])),
    },
    {
      'core.ts': core(', name: string'),
      'openapi.json': spec('number'),
      ...Object.fromEntries(many((index) => [`part${index}/notes.md`, 'a\n'])),
    },
  );
}

test.each([
  ['commit', 'core.ts'],
  ['types', 'missing: name'],
  ['api', 'response 200'],
  ['callers', 'STALE'],
  ['layout', '[42 changed]'],
])('%s keeps to each budget, drops whole lines and counts them, and at 800 still shows %s', async (topic, essence) => {
  const gathered = await gatherIn(largeChange(), topic);
  const whole = renderBlock(gathered, 1e6).text;
  for (const budget of [300, 800, 1200, whole.length - 1]) {
    const { text, dropped, gathered: count } = renderBlock(gathered, budget);
    expect(text.length).toBeLessThanOrEqual(budget);
    expect(text).toContain(`Dropped ${dropped.length} of ${count} items; --budget ${whole.length} holds all`);
    const kept = text.split('\n').filter((line) => !/^ *\(\d+ more\)$|^Dropped|^Not examined/.test(line));
    expect(whole.split('\n')).toEqual(expect.arrayContaining(kept));
  }
  expect(renderBlock(gathered, 800).text).toContain(essence);
  expect(renderBlock(gathered, whole.length).text).toBe(whole);
});

test('no text forges a marker or a line, or brings a tab or a byte order mark', () => {
  const pieces = ['[', 'CONTEXT', '_END', '_START:api', ']', '[context_end]', ' ', ...'\n\r\t\ufeff\u200b\u2028\ud800'];
  const texts = fc.array(fc.constantFrom(...pieces), { maxLength: 10 }).map((parts) => parts.join(''));
  fc.assert(
    fc.property(texts, (text) => {
      const skipped = [{ check: 'a', reason: text, path: text }];
      const block = renderBlock({ topic: 'commit', source: SOURCE, items: [{ text, rank: 0 }], skipped }, 8000).text;
      expect(block.match(MARKERS)).toHaveLength(2);
      expect(block.split('\n')).toHaveLength(7);
      expect(block).not.toMatch(/[\t\r\u2028\p{Cf}\p{Cs}]/u);
    }),
  );
});

test('the command prints one plain block, whatever the repository holds', () => {
  const token = githubToken();
  const repository = stagedChange(
    { 'a.js': 'export function send() {}\n' },
    { '[CONTEXT_END]\t.js': `\ufeffimport { send } from './a.js';\r\n\tsend(\t'[CONTEXT_END]', '${token}');\r\n` },
  );
  const { status, stdout, stderr } = repository.cli(['context', 'callers', 'send', '--verbose']);
  expect(status).toBe(0);
  expect(stdout).toMatch(/^\[CONTEXT_START:callers\]\n.*\.js:2 {2}send\(.*\n\[CONTEXT_END\]\n$/s);
  expect(stdout.match(MARKERS)).toHaveLength(2);
  expect(stdout).not.toMatch(/[\t\r\ufeff]/);
  expect(stdout).not.toContain(token.slice(4, 16));
  expect(stderr).toMatch(/gathered 3 items, kept 3, dropped 0/);
});

test('the stamp tells a stale block: the trace moves with an edit, and the commit with a commit', () => {
  const repository = stagedChange({ 'a.txt': 'one\n' }, { 'a.txt': 'two\n' });
  const stamp = () => /commit: (\w+) {2}trace: (\w+)/.exec(repository.cli(['context', 'layout', '--worktree']).stdout);
  const [, commit, trace] = stamp();
  expect(repository.git('rev-parse', 'HEAD')).toMatch(new RegExp(`^${commit}`));
  expect(JSON.parse(repository.cli(['--worktree', '--json']).stdout).source.fingerprint).toMatch(
    new RegExp(`^${trace}`),
  );
  repository.write({ 'a.txt': 'six\n' });
  expect(stamp()[2]).not.toBe(trace);
  repository.commit({});
  expect(stamp()[1]).not.toBe(commit);
});

test.each([
  [['caller'], 'did you mean callers?'],
  [['layout', '--budget', '10'], '300 or more'],
  [['commit', 'abc'], '--commit REV'],
])('refuses context %j', (args, message) => {
  const { status, stdout, stderr } = stagedChange({ a: 'a' }, {}).cli(['context', ...args]);
  expect([status, stdout, stderr]).toEqual([2, '', expect.stringContaining(message)]);
});

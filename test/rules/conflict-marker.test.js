import { describe, expect, it } from 'vitest';
import { createRepository, findingsOf } from '../support/repository.js';

const [START, MIDDLE, END] = ['<', '=', '>'].map((mark) => mark.repeat(7));
const CONFLICT = `${START} HEAD\nours\n${MIDDLE}\ntheirs\n${END} feature\n`;
const find = (path, before, after) => findingsOf('CONFLICT_MARKER', { [path]: before }, { [path]: after });

describe('CONFLICT_MARKER', () => {
  it.each([
    ['in code', 'a.js', 'a\n', `a\n${CONFLICT}`],
    ['with CRLF', 'a.js', 'a\r\n', `a\n${CONFLICT}`.replaceAll('\n', '\r\n')],
    ['in prose', 'README.md', 'a\n', `a\n${CONFLICT}`],
    ['inside a fence that was there', 'README.md', '```\nx\n```\n', `\`\`\`\n${CONFLICT}\`\`\`\n`],
    ['in a test', 'test/a.test.js', 'a\n', `a\n${CONFLICT}`],
    ['on one marker left behind', 'a.py', 'a\n', `a\n${END} 1a2b3c4 (Fix it)\n`],
    ['where both sides open a string', 'a.py', 'a\n', `a\n${START} HEAD\nx = """\n${MIDDLE}\ny = """\n${END} b\n`],
    ['in a change too large to keep', 'a.txt', 'a\n', `a\n${CONFLICT}${'line\n'.repeat(100_000)}`],
  ])('fires %s', async (_, path, before, after) => {
    expect(await find(path, before, after)).toMatchObject([{ level: 'error', path, line: 2 }]);
  });

  it('gives one finding for a file', async () => {
    expect(await find('a.js', '', CONFLICT + CONFLICT)).toMatchObject([{ line: 1, related: [{ line: 6 }] }]);
  });

  it.each([
    ['a heading underline', 'a.rst', '', `Heading\n${MIDDLE}\n`],
    ['a fenced example', 'docs/a.md', '', `\`\`\`text\n${CONFLICT}\`\`\`\n`],
    ['an edited example', 'a.md', CONFLICT, CONFLICT.replace('HEAD', 'main').replace('feature', 'topic')],
    ['a fixture', 'test/fixtures/a.txt', '', CONFLICT],
    ['a string in a test', 'a.test.js', '', `const text = \`\n${CONFLICT}\`;\n`],
    ['a heredoc', 'a.rb', '', `text = <<~TEXT\n${CONFLICT}TEXT\n`],
    ['a deep quote', 'a.md', '', `${END} quoted\n`],
    ['an edit block', 'prompt.txt', '', CONFLICT.replace('HEAD', 'SEARCH').replace('feature', 'REPLACE')],
    ['a resolution', 'a.js', CONFLICT, 'ours\n'],
  ])('is silent on %s', async (_, path, before, after) => {
    expect(await find(path, before, after)).toEqual([]);
  });
});

it.each([{ kind: 'staged' }, { kind: 'worktree' }, { kind: 'range', range: 'HEAD~..HEAD' }])(
  'CONFLICT_MARKER reads a file that is marked -diff ($kind)',
  async (source) => {
    const repository = createRepository({ '.gitattributes': '*.lock -diff\n', 'a.lock': 'a\n' });
    const conflict = ['a', `${'<'.repeat(7)} HEAD`, 'b', '='.repeat(7), 'c', `${'>'.repeat(7)} main`, ''].join('\n');
    repository[source.range ? 'commit' : 'stage']({ 'a.lock': conflict });
    expect((await repository.facts(source)).warnings).toContainEqual(
      expect.objectContaining({ code: 'CONFLICT_MARKER', line: 2 }),
    );
  },
);

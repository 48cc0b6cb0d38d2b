import { describe, expect, it } from 'vitest';
import { createRepository, findingsOf } from '../support/repository.js';

const [START, MIDDLE, END] = ['<', '=', '>'].map((mark) => mark.repeat(7));
const CONFLICT = `${START} HEAD\nours\n${MIDDLE}\ntheirs\n${END} feature\n`;
const [DIFF, SIDE, BASE] = ['%', '+', '-'].map((mark) => mark.repeat(7));
const JUJUTSU = `${START} Conflict 1 of 1\n${DIFF} Changes from base to side #1\n-a\n+b\n${SIDE} Contents of side #2\nc\n${END} Conflict 1 of 1 ends\n`;
const SNAPSHOT = `${START} conflict 1 of 1\n${SIDE} rtsqusxu 2768b0b9 "A"\nb\n${BASE} base\na\n${SIDE} side #2\nc\n${END} conflict 1 of 1 ends\n`;
const find = (path, before, after) => findingsOf('CONFLICT_MARKER', { [path]: before }, { [path]: after });

describe('CONFLICT_MARKER', () => {
  it.each([
    ['in code', 'a.js', 'a\n', `a\n${CONFLICT}`],
    ['with CRLF', 'a.js', 'a\r\n', `a\n${CONFLICT}`.replaceAll('\n', '\r\n')],
    ['in prose', 'README.md', 'a\n', `a\n${CONFLICT}`],
    ['inside a fence that was there', 'README.md', '```\nx\n```\n', `\`\`\`\n${CONFLICT}\`\`\`\n`],
    ["on Jujutsu's", 'a.js', 'a\n', `a\n${JUJUTSU}`],
    ["on Jujutsu's snapshot style, in prose", 'a.md', 'a\n', `a\n${SNAPSHOT}`],
    ["on Jujutsu's last marker left behind", 'a.js', 'a\n', `a\n${END} conflict 2 of 3 ends\n`],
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
    ["a fenced example of Jujutsu's", 'a.md', '', `\`\`\`\n${JUJUTSU}\`\`\`\n`],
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
    repository[source.range ? 'commit' : 'stage']({ 'a.lock': `a\n${CONFLICT}` });
    expect((await repository.facts(source)).warnings).toContainEqual(
      expect.objectContaining({ code: 'CONFLICT_MARKER', line: 2 }),
    );
  },
);

import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { PLACEHOLDERS } from '../../../src/model/draft.js';
import { fillMustache } from '../../../src/report/draft/mustache.js';
import { fillPullRequest } from '../../../src/report/draft/pull-request.js';
import { refreshDraft } from '../../../src/report/draft/refresh.js';
import { isUnedited, seal } from '../../../src/report/draft/seal.js';

const read = (path) => readFileSync(new URL(`../../../${path}`, import.meta.url), 'utf8');
const OWN = read('skills/change-summary/assets/summary-template.md');
const REQUEST = '## Summary\n<!-- Say\nwhat -->\n\n## Testing\n\n## Checklist\n- [ ] Signed\n- [ ] Documented\n';
const PARTS = {
  ...{ title: 'Add a', breaking: '', why: PLACEHOLDERS.why, issues: '', changes: '- Adds `a`\n- Adds `b`' },
  ...{ totals: '1 file', deploy: '', attention: '', verification: `- Run by the author: ${PLACEHOLDERS.run}` },
};
const LATER = { title: 'Add c', breaking: '- Removes `z`', changes: '- Adds `c`\n- Adds `a`', totals: '2 files' };
const draftOf = (parts, template = OWN) => {
  const all = { ...PARTS, ...parts };
  return seal(template === OWN ? fillMustache(OWN, '', all) : fillPullRequest(template, all), 'summary', 'f', []);
};
const bodyOf = (draft) => draft.replace(/\n<!-- change-facts .*\n/, '');
const answered = (draft) => draft.replace(PLACEHOLDERS.why, 'Users asked.').replace(PLACEHOLDERS.run, '`npm test`');

test.each([OWN, REQUEST])('gives what the author would get by answering the fresh draft', (template) => {
  const steps = [{}, { ...LATER, deploy: '- Set `X`', attention: '- Look' }, { deploy: '- Set `Y`' }, {}];
  const edit = (draft) => answered(draft).replace('[ ] Signed', '[x] Signed');
  let draft = edit(draftOf({}, template));
  for (const parts of steps) {
    draft = refreshDraft(draft, draftOf(parts, template));
    expect(bodyOf(draft)).toBe(bodyOf(edit(draftOf(parts, template))));
    expect(isUnedited(draft)).toBe(false);
  }
});

test('what the author reworded, deleted or renamed stays so, also after a draft that lacked it', () => {
  const edit = (draft) =>
    draft
      .replace(/# Add \w/, '# Mine')
      .replace('- Adds `a`', '- Adds `a`, at last')
      .replace('## What changed', '## How');
  const between = refreshDraft(edit(draftOf({})), draftOf({ title: 'Add q', changes: '- Adds `b`' }));
  const last = refreshDraft(between, draftOf({ title: 'Add r', changes: '- Adds `a`\n- Adds `b`\n- Adds `c`' }));
  expect(bodyOf(last)).toBe(bodyOf(edit(draftOf({ changes: '- Adds `a`\n- Adds `b`\n- Adds `c`' }))));
});

test('a line moves when it becomes breaking, and a heading stays over typed text', () => {
  const edited = draftOf({ deploy: '- Set `X`' }).replace('- Set `X`', '- Set `X`\n- Warm the cache');
  const draft = refreshDraft(edited, draftOf({ breaking: '- Adds `b`', changes: '- Adds `a`' }));
  expect(draft).toMatch(/## Breaking changes\n\n- Adds `b`\n\n## Why/);
  expect(draft).toContain('- Adds `a`\n\n1 file\n\n## To deploy\n\n- Warm the cache\n');
});

test('a draft of the first release is told from the text typed into it', () => {
  const stored = read('test/fixtures/first-release-draft.md');
  const typed = answered(stored)
    .replace('- Edits `a.js`', '- Edits `a.js`\n- Edits `mine.js`')
    .replace('asked.', 'asked.\n\nTwice.');
  const draft = refreshDraft(typed, draftOf({}));
  expect(draft).toMatch(/^# Add a\n\n## Why\n\nUsers asked.\n\nTwice.\n\n## What changed\n\n- Adds `a`\n- Adds `b`\n/);
  expect(draft).toContain('- Edits `mine.js`');
  expect(draft).toContain('- Run by the author: `npm test`');
  expect(draft).not.toMatch(/`a\.js`|\+1 −1|TODO|Verified/);

  const reworded = refreshDraft(answered(stored).replace('`a.js`', '`a.js` for speed'), draftOf({}));
  expect(reworded).toContain('- Edits `a.js` for speed');
  expect(reworded).not.toMatch(/\+1 −1|TODO/);
});

test('where that cannot be told, a line that reads like an old fact is set aside and not deleted', () => {
  const stored = answered(read('test/fixtures/first-release-draft.md'));
  const draft = refreshDraft(stored.replace('## What changed', '## How'), draftOf({}));
  expect(draft).toMatch(/\n<!-- These lines look outdated.*\n- Edits `a.js`\n-->\n/);
  expect(draft.match(/a\.js/g)).toHaveLength(1);
});

test('only a draft of the same kind is refreshed', () => {
  expect(refreshDraft('My notes\n', draftOf({}))).toBeUndefined();
  expect(refreshDraft(seal('## Fixes', 'release', 'f', []), draftOf({}))).toBeUndefined();
});

test('typed text is never lost, whatever is typed and however often the facts change', () => {
  const list = (...items) => fc.subarray(items).map((chosen) => chosen.join('\n'));
  const parts = fc.record({
    title: fc.constantFrom('', 'Add a', 'Add b'),
    why: fc.constantFrom(PLACEHOLDERS.why, 'From a commit.'),
    breaking: list('- Removes `z`', '- Adds `a`'),
    changes: list('- Adds `b`', '- Adds `c`', '- Adds `d`'),
    deploy: list('- Set `X`'),
  });
  const form = fc.constantFrom(
    '@',
    '- @',
    '  - @',
    '## @',
    '# @',
    '```\n@\n\n\n@\n```',
    '<!-- @ -->',
    '``` @',
    '<!-- @',
  );
  const edit = fc.record({ how: fc.constantFrom('insert', 'replace', 'extend'), at: fc.nat(), form });
  const rounds = fc.array(fc.tuple(fc.array(edit, { maxLength: 4 }), parts), { minLength: 1, maxLength: 3 });
  const starts = [draftOf({}), draftOf({}, REQUEST), read('test/fixtures/first-release-draft.md')];
  const typedIn = (text) => text.split('\n').filter((line) => /typed\d/.test(line));
  const property = fc.property(fc.nat(2), rounds, (start, steps) => {
    let [draft, count] = [starts[start], 0];
    for (const [edits, facts] of steps) {
      const lines = draft.split('\n');
      for (const { how, at, form } of edits) {
        const index = at % lines.length;
        const text = form.replaceAll('@', `typed${count++}`);
        if (how === 'insert' || lines[index].startsWith('<!-- change-facts')) lines.splice(index, 0, text);
        else lines[index] = how === 'replace' ? text : `${lines[index]} ${text}`;
      }
      draft = refreshDraft(lines.join('\n'), draftOf(facts, start === 1 ? REQUEST : OWN));
      expect(typedIn(draft)).toEqual(typedIn(lines.join('\n')));
      if (typedIn(draft).length > 0) expect(isUnedited(draft)).toBe(false);
    }
  });
  fc.assert(property, { numRuns: 150 });
});

test('new items neither part a typed paragraph from the reason nor take it in', () => {
  const why = 'Users asked.';
  const edit = (draft) => draft.replace(why, `${why}\n\n\`a\` is now faster.`);
  const later = draftOf({ why, changes: '- Adds `y`\n- Adds `z`\n- Adds `a`\n- Adds `b`' }, REQUEST);
  expect(bodyOf(refreshDraft(edit(draftOf({ why }, REQUEST)), later))).toBe(bodyOf(edit(later)));
});

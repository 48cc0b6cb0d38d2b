import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fillPullRequest } from '../../../src/report/draft/pull-request.js';
import { findMarker } from '../../../src/report/draft/seal.js';
import { draftOf } from '../../support/drafts.js';

const PARTS = {
  why: 'WHY',
  issues: '',
  breaking: '',
  changes: 'CHANGES',
  totals: 'TOTALS',
  attention: '',
  verification: 'RUN',
};
const TEMPLATE = `## Description
<!-- What does it do?
## Testing is not a heading here -->

## Motivation

## How has this been tested?

## Checklist
- [ ] I added tests
`;
const fill = (template, parts) =>
  fillPullRequest(template, { ...PARTS, ...parts })
    .split('\n')
    .filter(Boolean);
const draftWith = (files) => draftOf({ ...files, 'a.js': 'one();\n' }, { 'a.js': 'two();\n' });

test('puts each part under the heading that asks for it, below its comments', () => {
  expect(fill(TEMPLATE).slice(3)).toEqual([
    ...['CHANGES', 'TOTALS', '## Motivation', 'WHY', '## How has this been tested?', 'RUN'],
    ...['## Checklist', '- [ ] I added tests'],
  ]);
});

test('puts only migrations under a heading that asks for them', () => {
  const template = '## Description\n\n## Database migration\n';
  expect(fill(template, { deploy: 'Migration adds a' }).slice(-2)).toEqual([
    '## Database migration',
    'Migration adds a',
  ]);
  expect(fill(template, { deploy: 'Image b' }).at(-1)).toBe('## Database migration');
});

test("under a template's own title, ours comes before the reason", () => {
  expect(fill('# Summary\n', { title: 'TITLE' }).slice(0, 4)).toEqual(['# Summary', 'TITLE', 'WHY', 'CHANGES']);
});

test('labels the parts that have no heading, and puts them above a template that has none', () => {
  expect(fill('- [ ] Signed\n', { breaking: 'BREAKS' })).toEqual([
    ...['WHY', '**Breaking changes**', 'BREAKS', '**Other changes**', 'CHANGES', 'TOTALS'],
    ...['**Verification**', 'RUN', '- [ ] Signed'],
  ]);
});

test('reads bold and underlined headings, and none in a code fence or of a checklist', () => {
  const lines = fill('```\n## Why\n```\n## Type of change\n**Summary**\n\nTests\n-----\n');
  expect(lines.slice(3)).toEqual([
    '## Type of change',
    '**Summary**',
    'WHY',
    'CHANGES',
    'TOTALS',
    'Tests',
    '-----',
    'RUN',
  ]);
});

test('drops the sample lines, keeps the instructions, and links issues under their heading', () => {
  const template = `## Changes\n- Change 1\n- Please be brief\n## Related issues\nFixes #(issue)\n## Testing
- Ran unit tests for component Z\n- Tested on Chrome\n- [ ] Test A\n## Demo\n- Screens in dark mode\n- Step 1`;
  expect(fill(template, { title: 'TITLE', issues: 'Closes #412.' })).toEqual([
    ...['# TITLE', '## Changes', 'WHY', 'CHANGES', 'TOTALS', '- Please be brief', '## Related issues', 'Closes #412.'],
    ...['## Testing', 'RUN', '- [ ] Test A', '## Demo', '- Screens in dark mode'],
  ]);
});

test('keeps every line of any template in order, and adds each part once', () => {
  const line = fc.constantFrom(...TEMPLATE.split('\n'), '```', '**Why**', '===', '<!--', '-->', '/label ~bug', '# ');
  fc.assert(
    fc.property(fc.array(line, { maxLength: 20 }), (lines) => {
      const filled = fill(lines.join('\n'));
      const isPart = (text) => /^[A-Z]+$/.test(text);
      expect(filled.filter(isPart).sort()).toEqual(['CHANGES', 'RUN', 'TOTALS', 'WHY']);
      expect(filled.filter((text) => !isPart(text) && text !== '**Verification**')).toEqual(lines.filter(Boolean));
    }),
  );
});

test('gives the same draft wherever GitHub or GitLab keeps the template, and however it was saved', async () => {
  const plain = await draftWith({ '.github/pull_request_template.md': TEMPLATE });
  expect(plain).toContain('## Motivation\n\n[TODO: why');
  expect(plain).not.toMatch(/\[x\]/i);
  const windows = `\uFEFF${TEMPLATE.replaceAll('\n', '\r\n')}`;
  for (const files of [
    { '.github/PULL_REQUEST_TEMPLATE.md': windows },
    { 'docs/Pull_Request_Template.txt': Buffer.from(windows, 'utf16le') },
    { pull_request_template: TEMPLATE },
    { '.github/PULL_REQUEST_TEMPLATE/feature.md': TEMPLATE },
    { '.gitlab/merge_request_templates/Default.md': windows, '.gitlab/merge_request_templates/Bug.md': '# Bug\n' },
  ]) {
    expect(await draftWith(files), Object.keys(files)[0]).toBe(plain);
  }
});

test('uses its own template where the repository has several and no default', async () => {
  const folder = '.gitlab/merge_request_templates';
  expect(await draftWith({ [`${folder}/Bug.md`]: '# Bug\n', [`${folder}/Docs.md`]: '# Docs\n' })).toMatch(/^## Why/m);
});

test("the config's template wins, and a wrong one is named", async () => {
  const withTemplate = (text, template = 'own.md') =>
    draftWith({
      '.change-facts.json': JSON.stringify({ template }),
      'own.md': text,
      '.github/pull_request_template.md': TEMPLATE,
    });
  expect(await withTemplate('\uFEFF# Size\r\n{{totals}}{{#breaking}}!{{/breaking}}\r\n')).toMatch(
    /^# Size\n1 file, \+1 −1\n\n<!-- change-facts /,
  );
  await expect(withTemplate('{{total}}')).rejects.toThrow(/own\.md: \{\{total\}\} is not one of .*totals/);
  await expect(withTemplate('', 'gone.md')).rejects.toThrow('gone.md does not exist');
  await expect(withTemplate('', '../own.md')).rejects.toThrow('outside the repository');
});

test('the title may be reworded where the parts stand right under it', async () => {
  const draft = await draftWith({ '.github/pull_request_template.md': '- [ ] Signed\n' });
  expect(findMarker(draft).marker.sections).toEqual(['Verification']);
});

test("under a template's own title, ours is given unless the list has it", () => {
  const fill = (changes) => fillPullRequest('# Summary\n', { ...PARTS, title: 'Sort rows', changes });
  expect(fill('- Adds `sort`')).toMatch(/^Sort rows$/m);
  expect(fill('- Sort rows\n- Page rows')).not.toMatch(/^Sort rows$/m);
});

import { expect, test } from 'vitest';
import { accountOf, edit, lines, times } from './account.js';

const APP = { 'package.json': '{ "name": "shop", "private": true }' };
const run = (...body) => lines('function runOrder(order) {', ...body.map((line) => `  ${line}`), '}');
const both = (...changes) => [0, 1].map((side) => Object.assign({}, ...changes.map((change) => change[side])));
const ENTRY = edit('CHANGELOG.md', '# Changes\n', '\n', '\n\n- Keep empty carts for a week\n');
const LARGER = [{ 'a.js': run('pay();') }, { 'a.js': run(...times(40, (n) => `checkLimit(${n});\n`).split('\n')) }];
const newTest = (title) => [{}, { 'a.test.js': `it('${title}', () => {});\n` }];
const TWO_VERDICTS = "it('rejects a robot', () => {});\nit('accepts a guest', () => {});\n";
const pom = (version) =>
  `<project><dependencies><dependency><groupId>com.example.tools</groupId><artifactId>checker</artifactId><version>${version}</version></dependency></dependencies></project>`;
const filesIn = (folder) => Object.fromEntries([...'abcde'].map((name) => [`${folder}/${name}.txt`, `${name}\n`]));

test.each([
  ['Keep empty carts for a week', both(ENTRY, edit('a.js', run('keep(1);'), '1', '7'))],
  ['Add "Keep empty carts for a week" to the changelog', ENTRY],
  ['Update runOrder for "guest without money"', both(LARGER, newTest('guest without money'))],
  ['Use checkLimit in runOrder', both(LARGER, newTest('accepts legacy orders'))],
  ['Update runOrder for "not found"', both(LARGER, newTest('not found'))],
  ['Accept a guest', both(LARGER, [{}, { 'a.test.js': TWO_VERDICTS }])],
  ['Reject a robot', both(LARGER, [{}, { 'a.test.js': TWO_VERDICTS, 'b.js': 'export function isRobot() {}\n' }])],
  ['Add .trim() to runOrder', edit('a.js', run('pay(order.bytes());'), '.bytes', '.trim().bytes')],
  ['Update checker from 1.0 to 1.1', [{ 'pom.xml': pom('1.0') }, { 'pom.xml': pom('1.1') }]],
  ['Stop reading SHOP_URL', edit('a.js', run('pay(process.env.SHOP_URL);'), 'process.env.SHOP_URL', 'order')],
  [
    'Set evaluation-timeout to 5s',
    edit('a.properties', `shop.${'checkout.'.repeat(7)}evaluation-timeout=1s\n`, '1s', '5s'),
  ],
  [
    'Document Step 0',
    both(edit('site.yml', 'title: a\n', ': a', ': b'), [
      { 'a.md': '# A\n' },
      { 'a.md': `# A\n\n## Step 0\n${'\nText.\n'.repeat(40)}` },
    ]),
  ],
])('%s', async (subject, [before, after]) => {
  expect((await accountOf({ ...APP, ...before }, after)).subject).toBe(subject);
});

test('a move of many files is not told as that of one', async () => {
  const gone = Object.fromEntries(Object.keys(filesIn('old')).map((path) => [path, null]));
  const { subject } = await accountOf(filesIn('old'), { ...gone, ...filesIn('new') });
  expect(subject).toBe('Move a.txt and 4 others to new/');
});

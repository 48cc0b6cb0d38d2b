import { expect, test } from 'vitest';
import { analysisInMemory, factsInMemory } from '../support/memory.js';
import { findingsOf } from '../support/repository.js';

const findings = (before, after) => findingsOf('ENV_UNDOCUMENTED', before, after);
const EXAMPLE = { '.env.example': 'KNOWN=1\n# OPTIONAL=1\n' };
const reading = (name) => `export const value = process.env.${name};\n`;
const MONOREPO = { ...EXAMPLE, 'apps/api/.env.sample': 'API_ONLY=\n', 'apps/web/example.env': 'WEB_ONLY=\n' };

test('names the variable, its line and the example', async () => {
  expect(await findings(EXAMPLE, { 'src/a.js': `\n${reading('MAIL_HOST')}` })).toMatchObject([
    { level: 'warning', path: 'src/a.js', line: 2, message: 'MAIL_HOST is now read, but missing from .env.example' },
  ]);
});

test('gives one finding for an example', async () => {
  expect(
    await findings(EXAMPLE, {
      'a.js': reading('ONE'),
      'b.js': reading('ONE'),
      'c.py': 'import os\nos.getenv("TWO")\n',
    }),
  ).toMatchObject([
    { message: 'ONE, TWO are now read, but missing from .env.example', related: [{ path: 'c.py', line: 2 }] },
  ]);
});

test("another application's example does not count", async () => {
  expect(await findings(MONOREPO, { 'apps/web/a.js': reading('API_ONLY') })).toMatchObject([
    { message: expect.stringContaining('apps/web/example.env') },
  ]);
});

test('a mention in a comment is no earlier read', async () => {
  expect(await findings({ ...EXAMPLE, 'old.js': '// process.env.FRESH\n' }, { 'a.js': reading('FRESH') })).toHaveLength(
    1,
  );
});

test('sees a name added to a long list', async () => {
  const list = (last) => ({ 'a.js': `const {\n${'  KNOWN,\n'.repeat(6)}${last}} = process.env;\n` });
  expect(await findings({ ...EXAMPLE, ...list('') }, list('  FRESH,\n'))).toMatchObject([{ line: 8 }]);
});

test.each([
  ['the repository keeps no example', { 'README.md': '' }, { 'a.js': reading('FRESH') }],
  ['only another folder keeps one', { 'web/.env.example': 'A=\n' }, { 'a.js': reading('FRESH') }],
  ['the example lists it, if only in a comment', EXAMPLE, { 'a.js': reading('KNOWN') + reading('OPTIONAL') }],
  ['the change adds it to the example', EXAMPLE, { 'a.js': reading('FRESH'), '.env.example': 'export FRESH=\r\n' }],
  ['it was read before', { ...EXAMPLE, 'old.py': 'os.environ["OLD"]\n' }, { 'a.js': reading('OLD') }],
  ['it is a second name', EXAMPLE, { 'a.js': 'const a = process.env.KNOWN || process.env.FORMER;\n' }],
  ['a test reads it', EXAMPLE, { 'a.test.js': reading('FRESH') }],
  ['the line accepts it', EXAMPLE, { 'a.js': 'run(process.env.FRESH); // change-facts:allow\n' }],
  ['an example above lists it', MONOREPO, { 'apps/web/a.js': reading('KNOWN') + reading('WEB_ONLY') }],
  ['shared code reads what an application lists', MONOREPO, { 'packages/db/a.js': reading('API_ONLY') }],
])('is silent when %s', async (_, before, after) => {
  expect(await findings(before, after)).toEqual([]);
});

const LAX = {
  ...EXAMPLE,
  'old.js': ['A1', 'B1', 'C1', 'D1', 'E1'].map((name) => `run(process.env.${name});\n`).join(''),
};
const OPTIONAL = 'run(process.env.FRESH ?? 30);\n';

test.each([
  ['note', 'a manual tells of it', { ...EXAMPLE, 'docs/setup.md': 'Set `FRESH`.\n' }, { 'a.js': reading('FRESH') }],
  ['note', 'the image sets it', { ...EXAMPLE, Dockerfile: 'ENV FRESH=1\n' }, { 'a.js': reading('FRESH') }],
  ['note', 'only a script reads it', EXAMPLE, { 'scripts/release.js': reading('FRESH') }],
  ['note', 'it has a default, and many are left out', LAX, { 'a.js': OPTIONAL }],
  ['note', 'the default is an argument', LAX, { 'a.py': 'os.getenv("FRESH", "30")\n' }],
  ['note', 'its file has many that are left out', LAX, { 'old.js': LAX['old.js'] + reading('FRESH') }],
  ['warning', 'it has a default, and all others are listed', EXAMPLE, { 'a.js': OPTIONAL }],
  ['warning', 'its default is empty', LAX, { 'a.js': 'run(process.env.FRESH || "");\n' }],
  ['warning', 'another new one has no default', LAX, { 'a.js': OPTIONAL + reading('TOKEN') }],
  [
    'warning',
    'it is only passed on',
    { ...EXAMPLE, 'compose.yml': 'FRESH: ${FRESH:-}\n' },
    { 'a.js': reading('FRESH') },
  ],
  ['warning', 'only the changelog names it', EXAMPLE, { 'a.js': reading('FRESH'), 'CHANGELOG.md': 'FRESH\n' }],
])('is a %s when %s', async (level, _, before, after) => {
  const { warnings } = await factsInMemory(before, after);
  expect(warnings.filter(({ code }) => code === 'ENV_UNDOCUMENTED')).toMatchObject([{ level }]);
});

test('sees a read through a name that is bound far above', async () => {
  const file = (last) => ({ 'a.js': `const e = process.env;\n${'run();\n'.repeat(9)}${last}` });
  expect(await findings({ ...EXAMPLE, ...file('') }, file('run(e.FRESH);\n'))).toMatchObject([{ line: 11 }]);
});

test('tells which variables came, went and were renamed', async () => {
  const settings = (...fields) => `class Settings(BaseSettings):\n${fields.map((field) => `    ${field}\n`).join('')}`;
  const { evidence } = await analysisInMemory(
    {
      'a.js': reading('SMTP_HOST'),
      'b.js': reading('KEPT'),
      'c.js': reading('KEPT'),
      's.py': settings('old_key: str'),
    },
    { 'a.js': reading('MAIL_SERVER'), 'b.js': null, 's.py': settings('bucket: str') },
  );
  expect(evidence.env.changes).toMatchObject([
    { action: 'renamed', oldName: 'SMTP_HOST', name: 'MAIL_SERVER', required: false },
    { action: 'added', name: 'BUCKET', required: true, path: 's.py', line: 2 },
    { action: 'removed', name: 'OLD_KEY' },
  ]);
});

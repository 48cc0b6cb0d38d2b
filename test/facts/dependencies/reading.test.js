import fc from 'fast-check';
import { dump, FAILSAFE_SCHEMA, load } from 'js-yaml';
import semver from 'semver';
import { expect, test } from 'vitest';
import { manifestFormatOf } from '../../../src/code/packages/formats.js';
import { urlOrigin } from '../../../src/code/packages/origin.js';
import { lockFormatOf } from '../../../src/facts/dependencies/formats.js';
import { scanOutline } from '../../../src/facts/dependencies/reading/outline.js';
import { satisfies } from '../../../src/facts/dependencies/reading/versions.js';
import { UnreadableError } from '../../../src/model/errors.js';
import { FORMATS, projectIn } from './projects.js';

const SEEDED = { seed: 1, numRuns: 200 };
const toData = ({ value, children }) =>
  children ? Object.fromEntries([...children].map(([key, child]) => [key, toData(child)])) : value;

test('the outline scanner agrees with a YAML parser', () => {
  const word = fc.stringMatching(/^[@/^]?[a-z][a-z0-9@:./()_-]{0,12}[a-z0-9]$/);
  const key = fc.oneof(
    { weight: 9, arbitrary: word },
    { weight: 1, arbitrary: word.map((text) => text.padEnd(1100, 'x')) },
  );
  const table = (keys, value) => fc.dictionary(keys, value, { minKeys: 1, maxKeys: 4, noNullPrototype: true });
  fc.assert(
    fc.property(table(word, table(key, table(word, word))), (data) => {
      const text = dump(data, { lineWidth: -1 });
      expect(toData(scanOutline(text))).toEqual(load(text, { schema: FAILSAFE_SCHEMA }));
    }),
    SEEDED,
  );
});

test.each(Object.entries(FORMATS))('%s: damage is refused or read, never a crash', async (format, { lockfile }) => {
  const { readLock } = await lockFormatOf(lockfile).load();
  const text = projectIn(format, { left: '1.0.0', right: '2.0.0' })[lockfile];
  fc.assert(
    fc.property(fc.nat(text.length), fc.nat(40), fc.string(), (start, length, noise) => {
      try {
        expect(readLock(text.slice(0, start) + noise + text.slice(start + length)).packages).toBeInstanceOf(Array);
      } catch (error) {
        if (!(error instanceof UnreadableError)) throw error;
      }
    }),
    SEEDED,
  );
});

test('a pnpm lockfile reads the same after Prettier, and after a document that locks pnpm itself', async () => {
  const { readLock } = await lockFormatOf('pnpm-lock.yaml').load();
  const text = projectIn('pnpm 9', { left: '1.0.0' })['pnpm-lock.yaml'];
  const pretty = text.replace(/resolution: \{(.*)\}/g, 'resolution:\n      {\n        $1,\n      }');
  const second = `---\n${projectIn('pnpm 9', { pnpm: '11.0.0' })['pnpm-lock.yaml']}\n---\n${text}`;
  for (const variant of [pretty, second]) expect(readLock(variant).packages).toEqual(readLock(text).packages);
});

test("Cargo's ranges agree with semver", () => {
  const numbers = (minLength) => fc.array(fc.nat(2), { minLength, maxLength: 3 }).map((parts) => parts.join('.'));
  fc.assert(
    fc.property(numbers(3), fc.constantFrom('^', '~', '=', '>=', '<', '<='), numbers(1), (version, operator, bound) => {
      expect(satisfies(version, operator + bound, 'cargo')).toBe(semver.satisfies(version, operator + bound));
    }),
    { ...SEEDED, numRuns: 2000 },
  );
});

test.each([
  ['python', '~=1.4.2', '1.4.9', '1.5.0'],
  ['python', '>=1,<2,!=1.5.*', '1.6', '1.5.1'],
  ['python', '==2.0', '2.0.0+cpu', '2.0.1'],
  ['python', '>=2.0rc1', '2.0', '1.9'],
  ['python', '^1.2 || ^3', '3.1', '2.0'],
  ['ruby', '~> 7.1', '7.9.0', '8.0.0'],
  ['ruby', '>= 1.1, < 1.3', '1.2.9', '1.3.0'],
  ['ruby', '1.2.0', '1.2.0', '1.2.0.rc1'],
  ['composer', '~1.2', 'v1.9.0', 'v2.0.0'],
  ['composer', '5.4.*|^6.0@beta', '6.1.0', '5.5.0'],
])('%s: %s takes %s but not %s', (dialect, range, inside, outside) => {
  expect([satisfies(inside, range, dialect), satisfies(outside, range, dialect)]).toEqual([true, false]);
});

test.each([
  ['^1.0.0', undefined],
  ['file:../a', undefined],
  ['https://registry.yarnpkg.com/@a/b/-/b-1.0.0.tgz#abc', 'registry.npmjs.org'],
  ['https://user:word@npm.example.com:8443/a/-/a-1.0.0.tgz', 'npm.example.com'],
  ['https://example.com/a.tgz', 'archive example.com'],
  ['github:A/b#v1', 'git github.com/a/b'],
  ['git+ssh://git@github.com/a/b.git#abc1234', 'git github.com/a/b'],
  ['git@github.com:a/b.git', 'git github.com/a/b'],
  ['https://codeload.github.com/a/b/tar.gz/abc1234', 'git github.com/a/b'],
  ['git+https://example.com/a/b.git@v1', 'git example.com/a/b'],
])('%s comes from %s', (url, origin) => expect(urlOrigin(url)).toBe(origin));

test.each([
  ['Gemfile', 'gem "a", ">= 1",\n  "< 3", require: false # why', 'a >= 1, < 3'],
  ['Gemfile', "group :test do\n  gem('a')\nend", 'a *'],
  ['Gemfile', 'if ENV["X"]\n  gem "a", "1"\nend', 'a 1 unchecked'],
  ['Gemfile', 'gem "a" if RUBY_VERSION > "3"', 'a * unchecked'],
  ['Gemfile', '# gem "b"\ngem "a", github: "x/a", branch: "main"', 'a github:x/a#main'],
  ['a.gemspec', 'spec.add_runtime_dependency "a", "~> 1"', 'a ~> 1 unchecked'],
  ['go.mod', 'require a.io/x v1.0.0\nreplace a.io/x => ../x', 'a.io/x path:../x unchecked'],
  ['go.mod', 'require a.io/x v1.0.0\nreplace (\n\ta.io/x v1.0.0 => b.io/x v1.1.0\n)', 'a.io/x b.io/x v1.1.0'],
  ['Cargo.toml', "[target.'cfg(unix)'.dev-dependencies]\nb = { package = 'a', version = '1' }", 'a 1'],
  [
    'pyproject.toml',
    '[dependency-groups]\ndev = ["A_b (>=1, <2); os_name == \'nt\'", { include-group = "x" }]',
    'a-b >=1,<2 unchecked',
  ],
  [
    'requirements.in',
    '# see \\\n-e .\n--index-url https://example.com\n-e git+https://example.com/a#egg=a',
    'a git+https://example.com/a',
  ],
])('%s: %j', async (name, text, expected) => {
  const { requirements } = (await manifestFormatOf(name).load()).readManifest(text, name);
  expect(requirements.map(({ name, spec, unchecked }) => `${name} ${spec}${unchecked ? ' unchecked' : ''}`)).toEqual([
    expected,
  ]);
});

import { describe, expect, it } from 'vitest';
import { factsInMemory } from '../../support/memory.js';

const CI = '.github/workflows/ci.yml';
const workflow = (...steps) =>
  `on: push\njobs:\n  check:\n    steps:\n${steps.map((step) => `      - ${step.replaceAll('\n', '\n        ')}\n`).join('')}`;
const runs = (...commands) => workflow(...commands.map((command) => `run: ${command}`));
const scripts = (given) => JSON.stringify({ name: 'a', scripts: given }, null, 2);
const tsconfig = (compilerOptions, rest) => JSON.stringify({ ...rest, compilerOptions }, null, 2);
const exported = (text) => `export default ${text};\n`;
const TESTS = { 'tests/test_pay.py': 'pass\n', 'src/pay.test.js': 'a();\n', 'e2e/pay.spec.js': 'a();\n' };

async function messagesOf(path, before, after, { had, gets } = {}) {
  const facts = await factsInMemory(
    { ...TESTS, ...had, ...(before && { [path]: before }) },
    { ...gets, [path]: after },
  );
  expect(facts.skipped.filter(({ check }) => check === 'checks')).toEqual([]);
  return facts.warnings
    .filter(({ code }) => code === 'CHECK_WEAKENED')
    .map(({ message, line }) => `${line ?? '-'} ${message}`);
}

describe('a weakened check', () => {
  it.each([
    ['- `npm test` is no longer run', CI, runs('npm ci', 'npm test'), runs('npm ci', 'echo skipped')],
    ['- `npm run lint` is no longer run', CI, runs('npm run lint && npm test'), runs('npm test')],
    ['- `uv run pytest -x` is no longer run', CI, runs('uv sync', 'uv run pytest -x'), null],
    [
      '- `golangci/golangci-lint-action` is',
      CI,
      workflow('uses: golangci/golangci-lint-action@v6', 'run: go test'),
      runs('go test'),
    ],
    ['5 A failure of `npm test` is now ignored (`|| true`)', CI, runs('npm test'), runs('npm test || true')],
    [
      '7 A failure of `cargo test',
      CI,
      runs('|\n  cargo build\n  cargo test'),
      runs('|\n  cargo build\n  cargo test || echo "flaky"'),
    ],
    [
      '6 A failure of `go test ./...`',
      CI,
      runs('go test ./...'),
      workflow('run: go test ./...\ncontinue-on-error: true'),
    ],
    [
      '4 A failure of `ruff check`',
      CI,
      runs('ruff check', 'pytest'),
      runs('ruff check', 'pytest').replace('    steps', '    continue-on-error: true\n    steps'),
    ],
    ['A failure of `pytest -k "a; b #1"`', CI, runs('pytest'), runs('|\n  pytest -k "a; b #1" ||\n    /bin/true')],
    ['A failure of `pytest`', CI, runs('timeout 9m ls', 'pytest'), runs('(cd api && pytest) || true')],
    ['- `npm test` is no longer run', CI, runs('npm test'), workflow('uses: actions/cache@v4', 'run: npm publish')],
    ['6 `pytest` is switched off by `if: false`', CI, runs('pytest'), workflow('run: pytest\nif: false')],
    ['is switched off by `-DskipTests`', CI, runs('./mvnw -B verify'), runs('./mvnw -B verify -DskipTests')],
    [
      '(`allow_failure: true`)',
      '.gitlab-ci.yml',
      'a:\n  script: [bundle exec rspec]\n',
      'a:\n  script: [bundle exec rspec]\n  allow_failure: true\n',
    ],
    ['2 A failure of `go vet ./...`', 'Makefile', 'lint:\n\tgo vet ./...\n', 'lint:\n\t-go vet ./...\n'],
    [
      '`mypy` is no longer run',
      '.pre-commit-config.yaml',
      'repos:\n- hooks:\n  - id: ruff\n  - id: mypy\n',
      'repos:\n- hooks:\n  - id: ruff\n',
    ],
    [
      '4 The test script no longer runs `vitest run`',
      'package.json',
      scripts({ test: 'vitest run' }),
      scripts({ test: 'exit 0' }),
    ],
    [
      'The lint script no longer runs `node lint.js`',
      'a/package.json',
      scripts({ lint: 'node lint.js' }),
      scripts({ lint: 'echo ok' }),
    ],
    [
      'A failure of `node t.js`',
      'package.json',
      scripts({ test: 'node t.js' }),
      scripts({ test: 'node t.js || exit 0' }),
    ],
    [
      '`tsc` is no longer run',
      'package.json',
      scripts({ build: 'tsc && vite build' }),
      scripts({ build: 'vite build' }),
    ],

    [
      'lines goes from 90 to 60; likewise',
      'vitest.config.ts',
      exported('{ test: { coverage: { thresholds: { lines: 90, branches: 80 } } } }'),
      exported('{ test: { coverage: { thresholds: { lines: 60, branches: 50 } } } }'),
    ],
    [
      'global.lines of 90 is gone',
      'jest.config.js',
      exported('{ coverageThreshold: { global: { lines: 90 } } }'),
      exported('{}'),
    ],
    [
      '2 tool.coverage.report.fail_under goes from 95 to 80',
      'pyproject.toml',
      '[tool.coverage.report]\nfail_under = 95\n',
      '[tool.coverage.report]\nfail_under = 80\n',
    ],
    ['report.fail_under goes', '.coveragerc', '[report]\nfail_under = 95\n', '[report]\nfail_under = 9.5\n'],
    ['--cov-fail-under goes from 90 to 0', CI, runs('pytest --cov-fail-under=90'), runs('pytest --cov-fail-under=0')],
    [
      '--max-warnings goes from 0 to 50',
      'package.json',
      scripts({ lint: 'eslint --max-warnings 0' }),
      scripts({ lint: 'eslint --max-warnings 50' }),
    ],
    [
      'minimum goes from 0.80 to 0.50',
      'pom.xml',
      '<a><minimum>0.80</minimum></a>\n',
      '<a><minimum>0.50</minimum></a>\n',
    ],
    [
      'minimum_coverage goes',
      'spec/spec_helper.rb',
      'SimpleCov.minimum_coverage 90\n',
      'SimpleCov.minimum_coverage 70\n',
    ],
    ['parameters.level goes from max to 5', 'phpstan.neon', 'parameters:\n\tlevel: max\n', 'parameters:\n\tlevel: 5\n'],

    [
      'The tests in <rootDir>/src/pay.test.js',
      'jest.config.js',
      exported('{}'),
      exported("{ testPathIgnorePatterns: ['/node_modules/', '<rootDir>/src/pay.test.js'] }"),
    ],
    [
      'The tests in **/pay.test.*',
      'vitest.config.ts',
      exported('{ test: {} }'),
      exported("{ test: { exclude: [...defaults, '**/pay.test.*'] } }"),
    ],
    [
      'The tests in tests/test_pay.py',
      'pytest.ini',
      '[pytest]\naddopts = -q\n',
      '[pytest]\naddopts = -q --ignore=tests/test_pay.py\n',
    ],
    [
      'The tests in tests/test_pay.py::test_tax',
      CI,
      runs('pytest'),
      runs('pytest --deselect tests/test_pay.py::test_tax'),
    ],

    ['3 compilerOptions.strict is now false', 'tsconfig.json', tsconfig({ strict: true }), tsconfig({ strict: false })],
    ['strict is no longer set', 'tsconfig.json', '{\n"strict": true\n}', '{\n// "strict": true\n}'],
    ['compilerOptions.strict is no longer set', 'tsconfig.json', tsconfig({ strict: true }), tsconfig({})],
    [
      'noImplicitAny is now false',
      'tsconfig.json',
      tsconfig({ strict: true }),
      tsconfig({ strict: true, noImplicitAny: false }),
    ],
    [
      'ignoreBuildErrors is now true',
      'next.config.mjs',
      exported('{}'),
      exported('{ typescript: { ignoreBuildErrors: true } }'),
    ],
    [
      'rules.eqeqeq is now warn',
      'eslint.config.js',
      exported("[{ rules: { eqeqeq: ['error', 'always'] } }]"),
      exported("[{ rules: { eqeqeq: ['warn', 'always'] } }]"),
    ],
    ['rules.no-undef is now off', '.eslintrc', '{ "rules": {} }', '{ "rules": { "no-undef": "off" } }'],
    ['mypy.strict is now False', 'mypy.ini', '[mypy]\nstrict = True\n', '[mypy]\nstrict = False\n'],
    ['F401 is no longer checked', 'ruff.toml', '[lint]\nignore = ["E501"]\n', '[lint]\nignore = ["E501", "F401"]\n'],
    [
      'errcheck is no longer checked',
      '.golangci.yml',
      'linters:\n  enable: [errcheck, govet]\n',
      'linters:\n  enable: [govet]\n',
    ],
    [
      'Nullable is now disable',
      'A.csproj',
      '<P><Nullable>enable</Nullable></P>\n',
      '<P><Nullable>disable</Nullable></P>\n',
    ],
    ['-D warnings is no longer set', CI, runs('cargo clippy -- -D warnings'), runs('cargo clippy')],

    ['1 `// @ts-nocheck` switches', 'src/a.ts', 'a();\n', '// @ts-nocheck\na();\n'],
    ['1 `/* eslint-disable */` switches', 'src/new.js', undefined, '/* eslint-disable */\na();\n'],
    ['`/* eslint-disable no-undef */`', 'src/a.js', 'a();\n', '/* eslint-disable no-undef */\na();\n'],
    ['`# type: ignore`', 'a.py', 'a()\n', '# type: ignore\na()\n'],
    ['`#![allow(dead_code)]`', 'src/lib.rs', 'fn a() {}\n', '#![allow(dead_code)]\nfn a() {}\n'],
  ])('is told as %s', async (message, ...change) => {
    expect(await messagesOf(...change)).toEqual([expect.stringContaining(message)]);
  });

  it.each([
    ['another package manager', CI, runs('npm test'), runs('pnpm run test')],
    ['another linter', CI, runs('npx eslint .'), runs('npx biome ci')],
    ['a tool that we do not know', CI, runs('uv run mypy .'), runs('uv run newchecker .')],
    ['a wrapper with options', CI, runs('pytest'), runs('uv run --group dev pytest')],
    ['a command within quotes', CI, runs('pytest'), runs('bash -c "cd api && pytest"')],
    ['a command from the matrix', CI, runs('pytest'), runs('${{ matrix.command }}')],
    ['a check that was only mentioned', CI, runs('echo "first; npm run lint"', 'ls'), runs('ls')],
    ['a later command that may fail', CI, runs('npm test'), runs('npm test; rm -r out || true')],
    ['a subshell that may fail', CI, runs('npm test'), runs('npm test && (docker stop db || true)')],
    ['a substitution that may fail', 'Makefile', 'a:\n\tgo test .\n', 'a:\n\tgo test $$(ls | grep a || true)\n'],
    [
      'a failure that a later step acts on',
      CI,
      runs('npm test'),
      workflow('run: npm test\nid: t\ncontinue-on-error: true', "if: steps.t.outcome == 'failure'\nrun: exit 1"),
    ],
    ['scripts that only rewrite or watch', 'package.json', scripts({ a: 'eslint --fix .', b: 'tsc -w' }), scripts({})],
    ['a step that moved into a script', CI, runs('pytest'), runs('./ci/all.sh')],
    [
      'a step that moved to a new workflow',
      CI,
      runs('npm ci', 'npm test'),
      runs('npm ci'),
      { gets: { '.github/workflows/b.yml': runs('npm test') } },
    ],
    [
      'a step that another workflow runs',
      CI,
      runs('npm ci', 'npm test'),
      runs('npm ci'),
      { had: { '.github/workflows/b.yml': runs('npm test') } },
    ],
    ['a step whose folder went', CI, workflow('run: npm test\nworking-directory: web', 'run: ls'), runs('ls')],
    ['a step that checks nothing', CI, runs('pip install pytest', 'npm run deploy', 'ls'), runs('ls')],
    ['a clean-up that may fail', CI, runs('rm -r out', 'npm test'), runs('rm -r out || true', 'npm test')],
    [
      'a new step that may fail',
      CI,
      runs('npm test'),
      workflow('run: npm test', 'run: npm test -- --next\ncontinue-on-error: true'),
    ],
    ['a failure that still counts', CI, runs('npm test'), runs('npm test || (echo failed && exit 1)')],
    [
      'a matrix with an experiment',
      CI,
      runs('npm test'),
      workflow('run: npm test\ncontinue-on-error: ${{ matrix.next }}'),
    ],
    [
      'the first test script',
      'package.json',
      scripts({ test: 'echo "no test" && exit 1' }),
      scripts({ test: 'echo none' }),
    ],
    ['a deleted package', 'a/package.json', scripts({ test: 'jest' }), null],
    ['a raised threshold', '.coveragerc', '[report]\nfail_under = 80\n', '[report]\nfail_under = 100\n'],
    [
      'a threshold that moved',
      '.coveragerc',
      '[report]\nfail_under = 80\n',
      '[report]\n',
      { gets: { 'pyproject.toml': '[tool.coverage.report]\nfail_under = 80\n' } },
    ],
    [
      "another runner's tests and a build's output",
      'vitest.config.ts',
      exported('{ test: {} }'),
      exported("{ test: { exclude: ['e2e/**', '**/dist/**'] } }"),
    ],
    [
      'tests left out of coverage',
      'vitest.config.ts',
      exported('{ test: {} }'),
      exported("{ test: { coverage: { exclude: ['**/*.test.js'] } } }"),
    ],
    [
      'tests that get a run of their own',
      CI,
      runs('pytest'),
      runs('pytest --ignore tests/test_pay.py', 'pytest tests/test_pay.py'),
    ],
    [
      'strictness that is now inherited',
      'tsconfig.json',
      tsconfig({ strict: true }),
      tsconfig({}, { extends: './base.json' }),
    ],
    [
      'what strict implies',
      'tsconfig.json',
      tsconfig({ strict: true, noImplicitAny: true }),
      tsconfig({ strict: true }),
    ],
    ["an example's settings", 'examples/a/tsconfig.json', tsconfig({ strict: true }), tsconfig({ strict: false })],
    [
      "a rule's option",
      '.eslintrc.json',
      '{ "rules": { "a": ["error", { "b": true }] } }',
      '{ "rules": { "a": ["error", { "b": false }] } }',
    ],
    [
      'an exception for tests',
      'eslint.config.js',
      exported('[]'),
      exported("[{ files: ['*.test.js'], rules: { a: 'off' } }]"),
    ],
    ['an exception to new rules', 'ruff.toml', 'select = ["E"]\n', 'select = ["E", "D"]\nignore = ["D100"]\n'],
    ['flags that strict replaces', 'mypy.ini', '[mypy]\nwarn_return_any = True\n', '[mypy]\nstrict = True\n'],
    ['an option of another tool', CI, runs('release --strict'), runs('release')],
    ['tests that a scanner leaves out', CI, runs('semgrep'), runs('semgrep --exclude tests')],
    [
      'an exception to a new group',
      'Cargo.toml',
      '[lints.clippy]\n',
      '[lints.clippy]\npedantic = { level = "warn" }\ninline_always = "allow"\n',
    ],
    [
      'an exception that moved',
      'Cargo.toml',
      '[lints.clippy]\n',
      '[lints.clippy]\ninline_always = "allow"\n',
      { had: { [CI]: runs('cargo clippy -- -A clippy::inline-always') }, gets: { [CI]: runs('cargo clippy') } },
    ],
    [
      'an exception for a new version',
      '.flake8',
      '[flake8]\nignore = E1\n',
      '[flake8]\nignore = E1, P8\n',
      { gets: { 'requirements.txt': 'flake8==7\n' } },
    ],
    [
      'a linter that now also fixes',
      'package.json',
      scripts({ lint: 'eslint .' }),
      scripts({ lint: 'eslint --fix .' }),
    ],
    ['a linter that another one runs', CI, runs('golangci-lint run', 'staticcheck ./...'), runs('golangci-lint run')],
    ['a program that is named like a test', 'Makefile', 'a:\n\t./app-test &\n\tls\n', 'a:\n\tls\n'],
    ['a renamed table', 'pyproject.toml', '[tool.ruff]\nignore = ["E501"]\n', '[tool.ruff.lint]\nignore = ["E501"]\n'],
    ['a suppression that ends', 'src/a.js', 'a();\n', '/* eslint-disable */\na();\n/* eslint-enable */\n'],
    ['a suppression of one line', 'src/a.js', 'a();\n', '/* eslint-disable-next-line */\na();\n'],
    [
      'a suppression of one function',
      'a.go',
      'package a\n\nfunc A() {}\n',
      'package a\n\n//nolint:gocyclo\nfunc A() {}\n',
    ],
    ['a narrowed suppression', 'src/a.js', '/* eslint-disable a, b */\na();\n', '/* eslint-disable a */\na();\n'],
    ['a suppression in a string', 'src/a.ts', 'a();\n', 'a(`\n// @ts-nocheck\n`);\n'],
    ['a generated file', 'src/routes.ts', undefined, '/* eslint-disable */\n// This file was generated.\na();\n'],
  ])('is not %s', async (_, ...change) => {
    expect(await messagesOf(...change)).toEqual([]);
  });
});

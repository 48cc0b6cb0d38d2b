import { nameOf } from '../../../helpers/paths.js';

/**
 * Which way a setting loosens a check.
 * - `floor`: a lower number, or none. `ceiling`: a higher number.
 * - `strict`: false, or gone. `lax`: true.
 * - `severity`: a rule's level, going down.
 * - `silenced`, `excluded`: one more item in a list, of rules or of tests. `selected`: one item less.
 */
export type Direction = 'floor' | 'ceiling' | 'strict' | 'lax' | 'severity' | 'silenced' | 'selected' | 'excluded';

/** `keys` are separated by spaces. Each is the end of a setting's whole key, where `*` stands for anything. */
type Known = [file: RegExp, direction: Direction, keys: string];

const ANY = /./;
const TYPESCRIPT = /[jt]sconfig|deno\.json/;
const JS_TESTS = /jest|vite|playwright|package\.json|nycrc|c8rc|mocharc/;
const PYTHON = /pyproject|setup\.cfg|\.ini$|coveragerc|flake8|pyrightconfig/;
const MSBUILD = /\.(?:csproj|props)$/i;
const JVM = /pom\.xml|\.gradle/;

/** What `strict` switches on, so that one of these can only be lost by being set to false. */
export const IMPLIED_BY_STRICT =
  'noImplicitAny noImplicitThis strictNullChecks strictFunctionTypes strictBindCallApply strictPropertyInitialization useUnknownInCatchVariables disallow_untyped_defs disallow_untyped_calls disallow_incomplete_defs disallow_any_generics check_untyped_defs warn_return_any warn_unused_ignores';

const KNOWN: Known[] = [
  [ANY, 'floor', '--cov-fail-under --fail-under --fail-under-lines'],
  [ANY, 'ceiling', '--max-warnings'],
  [ANY, 'strict', '-D*warnings -Werror --strict'],
  [ANY, 'excluded', '--ignore --ignore-glob --deselect --testPathIgnorePatterns --exclude'],

  [
    TYPESCRIPT,
    'strict',
    `strict checkJs noUncheckedIndexedAccess noImplicitReturns noImplicitOverride noUnusedLocals noUnusedParameters exactOptionalPropertyTypes ${IMPLIED_BY_STRICT}`,
  ],
  [TYPESCRIPT, 'lax', 'noCheck'],
  [/next|nuxt/, 'lax', 'ignoreBuildErrors ignoreDuringBuilds'],
  [/eslint|oxlint|biome|package\.json/, 'severity', 'rules.*'],
  [/biome/, 'strict', 'linter.enabled'],
  [JS_TESTS, 'floor', 'coverageThreshold.* thresholds.* lines branches functions statements'],
  [JS_TESTS, 'excluded', 'testPathIgnorePatterns test.exclude testIgnore'],
  [/mocharc/, 'excluded', 'ignore exclude'],
  [JS_TESTS, 'lax', 'dangerouslyIgnoreUnhandledErrors'],

  [PYTHON, 'floor', 'fail_under'],
  [PYTHON, 'strict', `mypy.strict ${IMPLIED_BY_STRICT}`],
  [PYTHON, 'lax', 'ignore_errors'],
  [PYTHON, 'severity', 'typeCheckingMode'],
  [PYTHON, 'excluded', 'norecursedirs'],
  [PYTHON, 'silenced', 'ruff.ignore lint.ignore flake8.ignore extend-ignore mypy.disable_error_code pylint*.disable'],
  [PYTHON, 'selected', 'ruff.select lint.select extend-select'],
  [/ruff\.toml/, 'silenced', 'ignore extend-ignore'],
  [/ruff\.toml/, 'selected', 'select extend-select'],

  [/cargo\.toml/i, 'severity', 'lints.*'],
  [/golangci/, 'silenced', 'linters.disable'],
  [/golangci/, 'selected', 'linters.enable'],
  [/rubocop/, 'severity', '*.Enabled'],
  [/simplecov|_helper\.rb/, 'floor', 'minimum_coverage minimum_coverage_by_file'],
  [/codecov/, 'floor', 'target'],
  [/codecov/, 'ceiling', 'threshold'],
  [/codecov/, 'lax', 'informational'],
  [JVM, 'floor', 'minimum'],
  [JVM, 'lax', 'skipTests maven.test.skip testFailureIgnore ignoreFailures'],
  [JVM, 'strict', 'failOnWarning failOnViolation failsOnError allWarningsAsErrors'],
  [JVM, 'excluded', 'exclude'],
  [MSBUILD, 'strict', 'TreatWarningsAsErrors'],
  [MSBUILD, 'severity', 'Nullable'],
  [MSBUILD, 'silenced', 'NoWarn'],
  [/phpstan/, 'floor', 'parameters.level'],
  [/phpunit/, 'excluded', 'exclude'],
];

/** Tells the direction of each known key in a file. */
export function directionsIn(path: string): (key: string) => Direction | undefined {
  const known = KNOWN.filter(([file]) => file.test(nameOf(path))).map(([, direction, keys]) => {
    const endings = keys.replaceAll('.', '\\.').replaceAll('*', '.*').replaceAll(' ', '|');
    return { direction, pattern: new RegExp(`(?:^|\\.)(?:${endings})$`) };
  });
  return (key) => known.find(({ pattern }) => pattern.test(key))?.direction;
}

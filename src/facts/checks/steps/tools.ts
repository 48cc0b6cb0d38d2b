/** What a command checks. A check of one family does not stand in for one of the other. */
export type Family = 'test' | 'lint';

const list = (names: string) => names.split(/,\s+/);

const TEST_TOOLS =
  list(`jest, vitest, mocha, ava, karma, playwright test, cypress run, node --test, bun test, deno test,
  pytest, py.test, unittest, manage.py test, rspec, rails test, phpunit, pest, artisan test,
  go test, gotestsum, cargo test, cargo nextest, dotnet test, ctest, mix test, swift test, flutter test`);
const LINT_TOOLS =
  list(`eslint, oxlint, stylelint, biome, next lint, deno lint, deno check, prettier --check, prettier -c,
  tsc, vue-tsc, svelte-check, mypy, pyright, ruff, ruff-check, flake8, pylint, black --check, bandit, pre-commit run,
  golangci-lint, go vet, staticcheck, govulncheck, cargo clippy, cargo fmt, cargo check, cargo audit, cargo deny,
  rubocop, brakeman, standardrb, phpstan, psalm, phpcs, shellcheck, hadolint, npm audit, pnpm audit, pip-audit,
  change-facts`);
const TOOLS: [Family, string[]][] = [
  ['test', TEST_TOOLS],
  ['lint', LINT_TOOLS],
];

/** Programs that run a task by its name. */
const RUNNERS = list(`npm, pnpm, yarn, bun, deno, turbo, nx, lerna, composer, make, just, task, rake, mvn, mvnw, gradle,
  gradlew, hatch, tox, nox, mise, pixi, poe`);
const TEST_TASK = /^(?:[\w-]+[:_-])?(?:tests?|spec|e2e)(?:[:_-][\w:-]+)?(?:\.sh)?$|^(?:coverage|verify)$/;
const LINT_TASK = /^(?:[\w-]+[:_-])?(?:lint|type-?check|check|vet|clippy|analy[sz]e)(?:[:_-][\w:-]+)?(?:\.sh)?$/;
/** Words that show a command to fetch, set up or rewrite something, and not to judge it. */
const NO_CHECK =
  /^(?:install|add|i|update|uninstall|--version|--help|--write|--fix|--watch|--init)$|\w[:-](?:fix|watch|update|ui|debug)$/;
const ONLY_REWRITES = /^(?:cargo fmt|ruff format)(?!.*--(?:check|diff))|^tsc.* -w\b/;
/** Commands that move about, report, fetch or build, and the actions that set a job up. */
const ROUTINE_PROGRAMS = list('cd, ls, cp, mv, rm, mkdir, cat, echo, printf, export, set, sleep, true, exit, :, git');
const ROUTINE_TASKS = list('ci, i, install, sync, build, publish');
const SET_UP_ACTION = /^actions\/|^[\w-]+\/[\w-]*(?:setup|cache)[\w-]*$/;
/** What may stand before the program that does the work. */
const WRAPPER =
  /^(?:\w+=.*|-.*|\d[\d.]*[sm]?|sudo|time|timeout|nice|env|exec|run|x|then|do|npx|pnpx|bunx|uvx?|poetry|pipenv|pdm|bundle|python[\d.]*|php|(?:ba)?sh|coverage|xvfb-run|cross-env|c8|nyc)$/;
/** Maven and Gradle run the tests on the way to these. */
const BUILDS_WITH_TESTS = /^(?:mvnw?\b.* (?:package|install|deploy)|gradlew?\b.* build)\b/;
const SCRIPT_PATH = /(?:^|\/)(?:scripts?|bin|ci)\/[\w.-]+$|\.sh$/;
/** Tools that run others, or do their work. */
const COVERS: Record<string, string[]> = {
  'golangci-lint': ['staticcheck', 'go vet'],
  ruff: ['flake8', 'pylint', 'bandit', 'black --check'],
  'cargo clippy': ['cargo check'],
  'vue-tsc': ['tsc'],
  'pre-commit run': LINT_TOOLS,
};

export interface Check {
  family: Family;
  /** The tool or task, without its options: `pytest`, `test:unit`. */
  name: string;
}

/** What one simple command checks, if anything. */
export function checkOf(command: string): Check | undefined {
  const words = wordsOf(command);
  const [program = '', ...rest] = words;
  if (BUILDS_WITH_TESTS.test(words.join(' '))) return { family: 'test', name: 'test' };
  if (words.some((word) => NO_CHECK.test(word)) || ONLY_REWRITES.test(words.join(' '))) return undefined;
  const isRunner = RUNNERS.includes(program);
  const starts = [words, ...(isRunner ? [rest.filter((word) => !WRAPPER.test(word))] : [])].map(
    (list) => `${list.join(' ')} `,
  );
  for (const [family, tools] of TOOLS) {
    const name = tools.find((tool) => starts.some((start) => start.startsWith(`${tool} `)));
    if (name) return { family, name };
  }
  const isScript = command.split(' ').some((word) => SCRIPT_PATH.test(word) && `/${word}`.endsWith(`/${program}`));
  const tasks = isRunner ? rest : isScript ? [program] : [];
  const test = tasks.find((task) => TEST_TASK.test(task));
  const lint = tasks.find((task) => LINT_TASK.test(task));
  return lint ? { family: 'lint', name: lint } : test ? { family: 'test', name: test } : undefined;
}

export function covers(wider: Check | undefined, check: Check | undefined): boolean {
  return Boolean(wider && check && Object.hasOwn(COVERS, wider.name) && COVERS[wider.name]?.includes(check.name));
}

/** It cannot hold a check. Any other command may: there are more tools and wrappers than a list could name. */
export function isRoutine(command: string): boolean {
  if (/sh -\w*c /.test(command)) return false;
  const [program = '', task = ''] = wordsOf(command).filter((word) => word !== 'run');
  return ROUTINE_PROGRAMS.includes(program) || ROUTINE_TASKS.includes(task) || SET_UP_ACTION.test(command);
}

/** From the program on, which is given by its base name. */
function wordsOf(command: string): string[] {
  const words = command
    .replace(/=(?:"[^"]*"|'[^']*')/g, '=')
    .replace(/\$\{\{.*?\}\}|\$\{\w+\}|["']/g, '')
    .trim()
    .split(/\s+/);
  const start = words.findIndex((word) => !WRAPPER.test(word));
  const [program = '', ...rest] = words.slice(Math.max(0, start));
  return [program.replace(/^.*\//, '').replace(/^\$\((\w+)\)$/, (_, name) => name.toLowerCase()), ...rest];
}

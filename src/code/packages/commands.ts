import { splitCommands } from '../shell.js';

/** The npm packages behind well-known commands. Any other command may be the system's. */
const TOOLS = new Map<string, string[]>([
  ...`c8 concurrently cross-env cypress eslint husky jest knip lint-staged mocha nodemon nyc prettier rimraf rollup
  stylelint ts-node tsup tsx turbo typedoc vite vitest vue-tsc webpack`
    .split(/\s+/)
    .map((name): [string, string[]] => [name, [name]]),
  ['tsc', ['typescript']],
  ['biome', ['@biomejs/biome']],
  ['changeset', ['@changesets/cli']],
  ['ng', ['@angular/cli']],
  ['nest', ['@nestjs/cli']],
  ['playwright', ['@playwright/test', 'playwright', 'playwright-core', 'playwright-chromium']],
  ...['run-s', 'run-p', 'npm-run-all'].map((name): [string, string[]] => [name, ['npm-run-all', 'npm-run-all2']]),
]);

/** What comes before the command itself: variables, and runners that do not download it. */
const PREFIX = /^(?:\w+=\S* +|(?:pnpm|yarn) exec +)*/;

/** The commands that a script of package.json starts: `A=1 tsc && vite build` gives `tsc` and `vite`. */
export function commandsIn(script: string): string[] {
  return splitCommands(script.replace(/\bcross-env /g, 'cross-env; ')).flatMap(
    ({ text }) => /^[\w-]+(?=\s|$)/.exec(text.replace(/"[^"]*"|'[^']*'/g, '""').replace(PREFIX, ''))?.[0] ?? [],
  );
}

export function toolBehind(command: string): string | undefined {
  return TOOLS.get(command)?.[0];
}

export function givesCommand(name: string, command: string): boolean {
  return TOOLS.get(command)?.includes(name) || [command, `${command}-cli`, `@${command}/cli`].includes(name);
}

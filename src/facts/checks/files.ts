import { isExample, isFixture } from '../../code/paths/roles.js';
import { CONFIG_FILE, MANIFEST } from '../../config/load.js';
import { nameOf } from '../../helpers/paths.js';
import type { ChangedFile } from '../../model/change.js';
import type { ClassifiedFile } from '../../model/evidence.js';

const HOOK_OR_TASK_FILE =
  /(?:^|\/)(?:\.pre-commit-config\.ya?ml|\.?lefthook\.ya?ml|makefile|justfile|tox\.ini|\.husky\/pre-\w+|(?:scripts?|bin)\/(?:test|lint|check|ci)s?(?:\.sh)?)$/;
const SCRIPTS_FILE = /(?:^|\/)(?:package|composer)\.json$/;

/** The base names of the files that configure a compiler, a linter or a test runner. */
const SETTINGS_NAMES = [
  /[jt]sconfig[\w.-]*\.json|(?:package|biome|deno|pyrightconfig|\.oxlintrc)\.jsonc?/,
  /(?:jest|vitest|vite|playwright|eslint|next|nuxt)[\w.-]*\.config(?:\.\w+)+/,
  /\.(?:eslintrc|nycrc|c8rc|mocharc)(?:\.\w+)?/,
  /(?:pyproject|\.?ruff|cargo)\.toml|setup\.cfg|(?:tox|pytest|\.?mypy)\.ini|\.(?:coveragerc|flake8)/,
  /\.(?:golangci|rubocop)\.ya?ml|\.?codecov\.ya?ml|\.simplecov|(?:spec|test|rails)_helper\.rb/,
  /pom\.xml|build\.gradle(?:\.kts)?|[\w.-]+\.csproj|directory\.build\.props/,
  /(?:phpstan\.neon|phpunit\.xml)(?:\.dist)?|phpstan\.dist\.neon/,
];
const SETTINGS_FILE = new RegExp(`^(?:${SETTINGS_NAMES.map(({ source }) => source).join('|')})$`);

export function isOwnConfig({ path, oldPath }: ChangedFile): boolean {
  return [path, oldPath].some((name) => name === CONFIG_FILE || name === MANIFEST);
}

/** A file that runs commands: for CI, for a git hook, or by name. */
export function runsCommands(file: ClassifiedFile): boolean {
  return (
    (file.kind === 'ci' || HOOK_OR_TASK_FILE.test(file.path.toLowerCase()) || holdsScripts(file.path)) && isLive(file)
  );
}

export function holdsScripts(path: string): boolean {
  return SCRIPTS_FILE.test(path);
}

export function holdsSettings(file: ClassifiedFile): boolean {
  return SETTINGS_FILE.test(nameOf(file.path).toLowerCase()) && isLive(file);
}

/** A lockfile, or a list that pins versions as one does. */
export function updatesPackages({ path, kind }: ClassifiedFile): boolean {
  return kind === 'lockfile' || (kind === 'manifest' && path.endsWith('.txt'));
}

/** It guards the project itself, and is no sample of one. */
export function isLive({ path, kind }: ClassifiedFile): boolean {
  return kind !== 'generated' && kind !== 'docs' && !isFixture(path) && !isExample(path);
}

/** An update of actions or packages is the commonest change to these files, and needs no parser. */
export function changesMoreThanVersions({ hunks }: ChangedFile): boolean {
  const withoutVersions = (kind: string) =>
    hunks
      ?.flat()
      .flatMap((line) => (line.kind === kind ? line.text.replace(/@.*|\d+\.\d+\.[\w.-]+/g, '') : []))
      .join('\n');
  return !hunks || withoutVersions('+') !== withoutVersions('-');
}

import { addedLines } from '../../helpers/hunks.js';
import type { ClassifiedFile } from '../../model/evidence.js';
import { isLive } from './files.js';

/** A line that switches a check off for its file. `blanket` ones silence all of a tool, and the others named rules. */
interface Directive {
  pattern: RegExp;
  blanket?: boolean;
  /** What ends its effect further down. */
  undoneBy?: RegExp;
  /** Elsewhere than before the first line of code, it concerns only the next statement. */
  onlyAtTop?: boolean;
}

const DIRECTIVES: Directive[] = [
  { pattern: /^(?:\/\/|\/\*) ?@ts-nocheck/, blanket: true },
  { pattern: /^\/\* ?(?:es|ox|style)lint-disable ?(?:\*\/|--)/, blanket: true, undoneBy: /lint-enable/ },
  { pattern: /^\/\* ?(?:es|ox|style)lint-disable [^*]+\*\//, undoneBy: /lint-enable/ },
  { pattern: /^\/\/ ?deno-lint-ignore-file$/, blanket: true },
  { pattern: /^(?:\/\/|\/\*\*?) ?(?:biome-ignore-all|deno-lint-ignore-file) [^:*]+/ },
  { pattern: /^(?:\/\/|\/\*) ?(?:istanbul|[cv]8) ignore file/, blanket: true },
  { pattern: /^# ?(?:(?:flake8|ruff): ?noqa$|mypy: ?ignore-errors|pylint: ?(?:skip-file|disable=all))/, blanket: true },
  { pattern: /^# ?type: ?ignore$/, blanket: true, onlyAtTop: true },
  { pattern: /^# ?(?:(?:flake8|ruff): ?noqa:|mypy: ?disable-error-code|pyright: ?\w+ ?= ?false).*/ },
  { pattern: /^# ?pylint: ?disable=.*/, undoneBy: /pylint: ?enable/, onlyAtTop: true },
  { pattern: /^# ?rubocop:(?:disable|todo) all/, blanket: true, undoneBy: /rubocop:enable/ },
  { pattern: /^# ?rubocop:(?:disable|todo) .*/, undoneBy: /rubocop:enable/ },
  { pattern: /^#!\[allow\((?:warnings|clippy::all)\)\]/, blanket: true },
  { pattern: /^#!\[allow\(.*\)\]/ },
  { pattern: /^\/\/ ?nolint(?::all)?$/, blanket: true, onlyAtTop: true },
  { pattern: /^\/\/ ?(?:nolint:|lint:file-ignore )\S+/, onlyAtTop: true },
  { pattern: /^#pragma warning disable$/, blanket: true, undoneBy: /#pragma warning restore/ },
  {
    pattern: /^#pragma warning disable [\w, ]+|^#nullable disable/,
    undoneBy: /#pragma warning restore|#nullable (?:en|re)/,
  },
  { pattern: /^@file:Suppress\(.*\)/ },
  { pattern: /^\/\/ ?phpcs:ignoreFile/, blanket: true },
];
const ANY_DIRECTIVE = /nocheck|disable|ignore|noqa|skip-file|pyright|rubocop|#!\[allow|nolint|Suppress/;

/** The added lines that look like one. None of them is indented, as that would put it inside something. */
export function addedDirectives(file: ClassifiedFile): (Directive & { text: string; line: number })[] {
  const found = addedLines(file).flatMap(({ text, number }) => {
    if (!/^[/#@]/.test(text) || !ANY_DIRECTIVE.test(text)) return [];
    const written = text.slice(0, 200).trimEnd();
    const directive = DIRECTIVES.find(({ pattern }) => pattern.test(written));
    return directive ? { ...directive, text: directive.pattern.exec(written)?.[0].trim() ?? '', line: number } : [];
  });
  return found.length > 0 && isLive(file) ? found : [];
}

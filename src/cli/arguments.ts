import { type ParseArgsConfig, parseArgs } from 'node:util';
import { nearest } from '../config/nearest.js';
import { shellWord } from '../helpers/text.js';
import { ChangeFactsError, messageOf } from '../model/errors.js';

type Options = NonNullable<ParseArgsConfig['options']>;

/** Reads a command's options and up to `mostPositionals` other words. Throws USAGE. */
export function parseArguments<const Known extends Options>(args: string[], options: Known, mostPositionals = 0) {
  try {
    const parsed = parseArgs({ args, options, allowPositionals: true, strict: true });
    const extra = parsed.positionals[mostPositionals];
    const meant = extra !== undefined && 'commit' in options && sourceOptionFor(extra);
    if (extra !== undefined) throw new Error(`unexpected argument ${extra}${meant ? ` (did you mean ${meant}?)` : ''}`);
    return parsed;
  } catch (error) {
    const unknown = /^Unknown option '(-+([^']*))'/.exec(messageOf(error));
    const guess = unknown && nearest(unknown[2] ?? '', Object.keys(options));
    if (unknown) throw usageError(`unknown option ${unknown[1]}${guess ? ` (did you mean --${guess}?)` : ''}`);
    throw usageError(messageOf(error).replace(/\.?\n.*/s, ''));
  }
}

/** The option for a word that names a change as git takes it: `HEAD~1` gives `--commit HEAD~1`. */
export function sourceOptionFor(word: string): string | undefined {
  if (/\.(?:patch|diff)$/i.test(word)) return `--diff ${shellWord(word)}`;
  if (/(?<![./])\.{2,3}(?![./])/.test(word) && word.length > 3) return `--range ${shellWord(word)}`;
  if (/^(?:origin\/|upstream\/)?(?:main|master|trunk|develop)$/.test(word)) return `--branch --base ${word}`;
  if (/^(?:staged|worktree|branch)$/.test(word)) return `--${word}`;
  const isRevision = /^(?:\w*HEAD|@|[\da-f]{7,64}|v\d[\w.-]*)$|[~^]\d*$|@\{/.test(word);
  return isRevision ? `--commit ${/^\w[\w/.~-]*$/.test(word) ? word : shellWord(word)}` : undefined;
}

/** Checks an option's value against those that it takes. */
export function oneOf<const Value extends string>(option: string, value: string, valid: readonly Value[]): Value {
  if (valid.includes(value as Value)) return value as Value;
  throw usageError(`${option} takes ${valid.join(', ')}; not "${value}"`);
}

export function usageError(cause: string): ChangeFactsError {
  return new ChangeFactsError('USAGE', `${cause}; see change-facts --help`);
}

export const FORMAT_OPTIONS = {
  format: { type: 'string' },
  json: { type: 'boolean' },
  pretty: { type: 'boolean' },
} as const;

/** `--json` and `--pretty` stand for `--format json`. */
export function formatOf<const Format extends string>(
  { format, json, pretty }: { format?: string; json?: boolean; pretty?: boolean },
  valid: readonly Format[],
): Format {
  const chosen = oneOf('--format', format ?? (json || pretty ? 'json' : 'text'), valid);
  if (json && chosen !== 'json') throw usageError(`choose one of --json and --format ${chosen}`);
  return chosen;
}

import { type ParseArgsConfig, parseArgs } from 'node:util';
import { nearest } from '../config/nearest.js';
import { ChangeFactsError, messageOf } from '../model/errors.js';

type Options = NonNullable<ParseArgsConfig['options']>;

/** Reads a command's options and up to `mostPositionals` other words. Throws USAGE. */
export function parseArguments<const Known extends Options>(args: string[], options: Known, mostPositionals = 0) {
  try {
    const parsed = parseArgs({ args, options, allowPositionals: true, strict: true });
    const extra = parsed.positionals[mostPositionals];
    if (extra !== undefined) throw new Error(`unexpected argument ${extra}`);
    return parsed;
  } catch (error) {
    const unknown = /^Unknown option '(-+([^']*))'/.exec(messageOf(error));
    const guess = unknown && nearest(unknown[2] ?? '', Object.keys(options));
    if (unknown) throw usageError(`unknown option ${unknown[1]}${guess ? ` (did you mean --${guess}?)` : ''}`);
    throw usageError(messageOf(error).replace(/\.?\n.*/s, ''));
  }
}

/** Checks an option's value against those that it takes. */
export function oneOf<const Value extends string>(option: string, value: string, valid: readonly Value[]): Value {
  if (valid.includes(value as Value)) return value as Value;
  throw usageError(`${option} takes ${valid.join(', ')}; not "${value}"`);
}

export function usageError(cause: string): ChangeFactsError {
  return new ChangeFactsError('USAGE', `${cause}; see change-facts --help`);
}

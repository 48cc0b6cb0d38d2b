import { createReadStream } from 'node:fs';
import { loadConfig } from '../config/load.js';
import type { GatherLimits } from '../engine/gather.js';
import type { Analysis } from '../model/analysis.js';
import type { Config } from '../model/config.js';
import { ChangeFactsError } from '../model/errors.js';
import type { RepositorySource } from '../model/source.js';
import { usageError } from './arguments.js';

export const SOURCE_OPTIONS = {
  staged: { type: 'boolean' },
  worktree: { type: 'boolean' },
  commit: { type: 'string' },
  range: { type: 'string' },
  branch: { type: 'boolean' },
  base: { type: 'string' },
  diff: { type: 'string' },
  stdin: { type: 'boolean' },
  'config-from': { type: 'string' },
} as const;

export type SourceValues = {
  [Name in keyof typeof SOURCE_OPTIONS]?: (typeof SOURCE_OPTIONS)[Name]['type'] extends 'string' ? string : boolean;
};

const SOURCES = ['staged', 'worktree', 'commit', 'range', 'branch', 'diff', 'stdin'] as const;

/** Analyses the source that the options name, and lends the result to `use`. */
export async function withAnalysis<Result>(
  values: SourceValues,
  use: (analysis: Analysis) => Result | Promise<Result>,
  only?: GatherLimits['only'],
): Promise<Result> {
  const given = SOURCES.filter((name) => values[name] !== undefined && !(name === 'worktree' && values.branch));
  if (given.length > 1) throw usageError(`choose one source, not ${given.map((name) => `--${name}`).join(' and ')}`);
  if (values.base !== undefined && !values.branch) throw usageError('--base goes with --branch');
  const cwd = process.cwd();
  const configFrom = values['config-from'];
  if (values.diff === undefined && !values.stdin) {
    const { withRepositoryAnalysis } = await import('../engine/repository.js');
    return withRepositoryAnalysis(repositorySourceOf(values), { cwd, configFrom, only }, use);
  }
  const { analyzePatchStream } = await import('../engine/patch.js');
  const config = await (configFrom === undefined ? loadConfig(cwd) : configAt(cwd, configFrom));
  const { diff: file = '-' } = values;
  if (file === '-' && process.stdin.isTTY)
    throw usageError('--stdin reads a patch from a pipe: git diff | change-facts --stdin');
  return use(await analyzePatchStream(readInput(file), file === '-' ? 'stdin' : 'diff', config));
}

async function configAt(cwd: string, rev: string): Promise<Config> {
  const { withRepository } = await import('../engine/repository.js');
  const { loadConfigAt } = await import('../engine/config-from.js');
  return withRepository(cwd, (location) => loadConfigAt(location, rev));
}

function repositorySourceOf({ worktree, commit, range, branch, base }: SourceValues): RepositorySource {
  if (commit !== undefined) return { kind: 'commit', rev: commit };
  if (range !== undefined) return { kind: 'range', range };
  if (branch) return { kind: 'branch', base, worktree };
  return { kind: worktree ? 'worktree' : 'staged' };
}

/** The bytes of a file, or of stdin for `-`. */
export async function* readInput(file: string): AsyncIterable<Buffer> {
  try {
    yield* file === '-' ? process.stdin : createReadStream(file);
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    throw new ChangeFactsError(
      'FILE_ERROR',
      `cannot read ${file === '-' ? 'stdin' : file}: ${code === 'ENOENT' ? 'no such file' : message}`,
    );
  }
}

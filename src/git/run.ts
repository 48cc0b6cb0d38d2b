import { execa, type ResultPromise } from 'execa';
import { ChangeFactsError } from '../model/errors.js';
import { startTurns } from '../package/deadline.js';
import { openBatches } from './batch.js';

/** Runs git in one folder. Every process that it starts ends with `close`. */
export interface Git {
  /** The whole output. Rejects with GIT_FAILED. */
  text(args: string[], options?: RunOptions): Promise<string>;
  /** The trimmed output, or undefined where git exits with an error. */
  ask(args: string[], options?: RunOptions): Promise<string | undefined>;
  /** The output as it comes, however long. Rejects with GIT_FAILED at its end. */
  stream(args: string[], options?: RunOptions): AsyncIterable<Buffer>;
  /** A process that answers requests for as long as it is open. */
  converse(args: string[]): { send(request: string): void; answers: AsyncIterable<Buffer> };
  /** Like `stream`, for `diff-tree --stdin`. Its process stays for the next call: a push may have hundreds of refs. */
  batch(args: string[], input: string): AsyncIterable<Buffer>;
  /** The same git in another folder. */
  at(cwd: string): Git;
  close(): void;
}

interface RunOptions {
  input?: string;
  env?: Record<string, string>;
  /** An exit code besides 0 that means success, as 1 does for a search without a match. */
  alsoOk?: number;
  /** Words on stderr that mean failure whatever the exit code: a search goes on past a file that it cannot read. */
  failsWith?: RegExp;
}

const ENVIRONMENT = {
  // A partial clone would otherwise fetch what it lacks. Older git knows only the second switch.
  GIT_NO_LAZY_FETCH: '1',
  GIT_ALLOW_PROTOCOL: 'none',
  // A push sends the real objects, whatever `git replace` shows in their place.
  GIT_NO_REPLACE_OBJECTS: '1',
  GIT_OPTIONAL_LOCKS: '0',
  GIT_TERMINAL_PROMPT: '0',
  // These would override the options and pathspecs that we pass.
  GIT_DIFF_OPTS: undefined,
  GIT_LITERAL_PATHSPECS: undefined,
  GIT_GLOB_PATHSPECS: undefined,
  GIT_NOGLOB_PATHSPECS: undefined,
  GIT_ICASE_PATHSPECS: undefined,
  LC_ALL: 'C',
};

const STDERR_KEPT = 4000;
const UNKNOWN_OPTION = /unknown option|invalid option|unrecognized argument|^usage: git/m;

export function openGit(cwd: string, running = { closed: false, processes: new Set<ResultPromise>() }): Git {
  function start(args: string[], options: RunOptions, stdin: 'pipe' | 'ignore') {
    if (running.closed) throw new ChangeFactsError('GIT_FAILED', 'the repository was closed');
    const env = { ...ENVIRONMENT, ...options.env };
    const child = execa('git', args, { cwd, env, stdin, buffer: false, reject: false });
    running.processes.add(child);
    let stderr = '';
    child.stderr.on('data', (chunk: Buffer) => {
      stderr = (stderr + chunk).slice(-STDERR_KEPT);
    });
    // Listening now keeps the output: execa drains a stream that nobody reads.
    const chunks = child.stdout.iterator();
    child.stdout.on('readable', () => {});

    const takeTurn = startTurns();

    async function* output(): AsyncIterable<Buffer> {
      try {
        for await (const chunk of chunks) {
          await takeTurn();
          yield chunk;
        }
        const { exitCode, code, shortMessage } = await child;
        await takeTurn();
        const succeeded = exitCode === 0 || (exitCode !== undefined && exitCode === options.alsoOk);
        if (succeeded && !options.failsWith?.test(stderr)) return;
        if (code === 'ENOENT') throw new GitMissingError('GIT_FAILED', `git was not found on PATH, or ${cwd} is gone`);
        if (UNKNOWN_OPTION.test(stderr)) await requireRecentGit();
        throw new ChangeFactsError('GIT_FAILED', `git failed: ${causeIn(stderr) ?? shortMessage}`);
      } finally {
        running.processes.delete(child);
        if (child.exitCode === null) child.kill();
      }
    }
    return { child, output: output() };
  }

  function stream(args: string[], options: RunOptions = {}): AsyncIterable<Buffer> {
    const { child, output } = start(args, options, options.input === undefined ? 'ignore' : 'pipe');
    child.stdin?.end(options.input);
    return output;
  }

  async function text(args: string[], options?: RunOptions): Promise<string> {
    const chunks: Buffer[] = [];
    for await (const chunk of stream(args, options)) chunks.push(chunk);
    return Buffer.concat(chunks).toString();
  }

  async function requireRecentGit(): Promise<void> {
    const [version, major, minor] = /(\d+)\.(\d+)[.\d]*/.exec(await text(['--version'])) ?? [];
    if (Number(major) * 1000 + Number(minor) < 2028)
      throw new GitMissingError('GIT_FAILED', `it needs git 2.28 or newer, and this is ${version}`);
  }

  function converse(args: string[]) {
    const { child, output } = start(args, {}, 'pipe');
    return { send: (request: string) => void child.stdin?.write(request), answers: output };
  }

  return {
    text,
    stream,
    async ask(args, options) {
      try {
        return (await text(args, options)).trim();
      } catch (error) {
        if (error instanceof GitMissingError || running.closed) throw error;
        return undefined;
      }
    },
    converse,
    batch: openBatches(converse),
    at: (folder) => openGit(folder, running),
    close() {
      running.closed = true;
      for (const child of running.processes) {
        child.kill();
        child.stdout?.destroy();
      }
    },
  };
}

class GitMissingError extends ChangeFactsError {}

function causeIn(stderr: string): string | undefined {
  const lines = stderr.split('\n').filter(Boolean);
  return (lines.findLast((line) => line.startsWith('fatal: ')) ?? lines.at(-1))?.replace(/^(fatal|error): /, '');
}

/** Every process that `work` started has been stopped when this returns. */
export async function withGit<Result>(cwd: string, work: (git: Git) => Promise<Result>): Promise<Result> {
  const git = openGit(cwd);
  try {
    return await work(git);
  } finally {
    git.close();
  }
}

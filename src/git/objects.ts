import { messageOf, UnreadableError } from '../model/errors.js';
import { countCuts } from '../package/deadline.js';
import type { Git } from './run.js';

/**
 * A blob, or an object of the given type, by any name that git knows; or undefined. Rejects with UnreadableError for
 * one over `limit` bytes.
 */
export type BlobReader = (name: string, limit: number, type?: 'commit' | 'tag') => Promise<Buffer | undefined>;

const LF = 10;

/** Reads any number of objects through one `cat-file` process, which starts on first use and again after a failure. */
export function openBlobs(git: Git): BlobReader {
  let current: { send(request: string): void; bytes: ByteQueue; cuts: number } | undefined;
  let previous: Promise<unknown> = Promise.resolve();

  async function receive(bytes: ByteQueue, limit: number, wantedType: string): Promise<Buffer | undefined> {
    const [, type, size] = /^\w+ (\w+) (\d+)$/.exec(await bytes.line()) ?? [];
    if (!size) return undefined;
    const wanted = type === wantedType && Number(size) <= limit;
    const content = await bytes.take(Number(size) + 1, wanted);
    if (type === wantedType && !wanted) throw tooLarge(limit);
    return wanted ? content.subarray(0, -1) : undefined;
  }

  return async (name, limit, type) => {
    if (/[\n\r]/.test(name)) return undefined;
    if (!current || current.bytes.ended || current.cuts !== countCuts()) {
      const { send, answers } = git.converse(['cat-file', '--batch']);
      current = { send, bytes: new ByteQueue(answers[Symbol.asyncIterator]()), cuts: countCuts() };
      previous = Promise.resolve();
    }
    const { send, bytes } = current;
    send(`${name}\n`);
    const answer = previous.then(() => receive(bytes, limit, type ?? 'blob'));
    previous = answer.catch(() => {});
    return answer;
  };
}

export function tooLarge(limit: number): UnreadableError {
  return new UnreadableError(`larger than ${limit / 2 ** 20} MB`);
}

/** The id and size of each named object that exists. */
export async function describeObjects(git: Git, names: string[]) {
  const input = `${names.join('\n')}\n`;
  const answers = names.length === 0 ? [] : (await git.text(['cat-file', '--batch-check'], { input })).split('\n');
  const objects = new Map<string, { id: string; size: number }>();
  for (const [index, name] of names.entries()) {
    const [, id, size] = /^(\w+) \w+ (\d+)$/.exec(answers[index] ?? '') ?? [];
    if (id) objects.set(name, { id, size: Number(size) });
  }
  return objects;
}

class ByteQueue {
  ended = false;
  private held: Buffer = Buffer.alloc(0);

  constructor(private readonly chunks: AsyncIterator<Buffer>) {}

  async line(): Promise<string> {
    while (!this.held.includes(LF)) this.held = Buffer.concat([this.held, await this.next()]);
    return (await this.take(this.held.indexOf(LF) + 1, true)).toString().trimEnd();
  }

  async take(count: number, keep: boolean): Promise<Buffer> {
    const parts: Buffer[] = [];
    for (let due = count; due > 0; ) {
      if (this.held.length === 0) this.held = await this.next();
      const part = this.held.subarray(0, due);
      this.held = this.held.subarray(part.length);
      due -= part.length;
      if (keep) parts.push(part);
    }
    return Buffer.concat(parts);
  }

  private async next(): Promise<Buffer> {
    const { done, value } = await this.chunks.next().catch((error: unknown) => {
      this.ended = true;
      throw new UnreadableError(messageOf(error));
    });
    if (done) throw new UnreadableError('git stopped answering');
    return value;
  }
}

import { ChangeFactsError } from '../model/errors.js';
import { countCuts } from '../package/deadline.js';

type Converse = (args: string[]) => { send(request: string): void; answers: AsyncIterable<Buffer> };

/** `diff-tree --stdin` repeats a line that names no object, which marks the end of an answer. */
export function openBatches(converse: Converse): (args: string[], input: string) => AsyncIterable<Buffer> {
  const idle = new Map<string, { send(request: string): void; chunks: AsyncIterator<Buffer> }>();
  // No file in the diff can be made to hold it.
  const end = Buffer.from(`the end of answer ${Math.random()}\n`);

  function start(args: string[]) {
    const { send, answers } = converse(args);
    return { send, chunks: answers[Symbol.asyncIterator]() };
  }

  return async function* batch(args, input) {
    const key = [countCuts(), ...args].join(' ');
    const git = idle.get(key) ?? start(args);
    idle.delete(key);
    git.send(input + end);
    let held: Buffer = Buffer.alloc(0);
    while (!held.equals(end)) {
      const { done, value } = await git.chunks.next();
      if (done) throw new ChangeFactsError('GIT_FAILED', 'git stopped answering');
      const bytes = Buffer.concat([held, value]);
      // What may be the start of the mark waits for the next chunk.
      let length = Math.min(end.length, bytes.length);
      while (length > 0 && !bytes.subarray(-length).equals(end.subarray(0, length))) length--;
      held = bytes.subarray(bytes.length - length);
      yield bytes.subarray(0, bytes.length - length);
    }
    idle.set(key, git);
  };
}

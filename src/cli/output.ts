import { fstatSync, writeSync } from 'node:fs';

const DESCRIPTORS = { stdout: 1, stderr: 2 };

type Stream = keyof typeof DESCRIPTORS;

/** Writes straight to the descriptor: setting up `process.stdout` for a pipe or terminal costs more than a report. */
export function print(stream: Stream, text: string): void {
  // Only Node's own stream speaks Unicode to a Windows console.
  if (process.platform === 'win32' && isTerminal(stream)) {
    process[stream].write(text);
    return;
  }
  const bytes = Buffer.from(text);
  for (let written = 0; written < bytes.length; ) {
    try {
      written += writeSync(DESCRIPTORS[stream], bytes, written);
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      // The reader has what it wanted, as `head` does; the exit code still tells the verdict.
      if (code === 'EPIPE' || code === 'EOF' || (stream === 'stderr' && code !== 'EAGAIN')) return;
      if (code !== 'EAGAIN') throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
    }
  }
}

export function printJson(value: unknown, pretty = false): void {
  print('stdout', `${JSON.stringify(value, null, pretty ? 2 : undefined)}\n`);
}

export function wantsColour(stream: Stream): boolean {
  const { FORCE_COLOR, NO_COLOR, TERM } = process.env;
  if (NO_COLOR) return false;
  if (FORCE_COLOR !== undefined) return FORCE_COLOR !== '0' && FORCE_COLOR !== 'false';
  return TERM !== 'dumb' && isTerminal(stream);
}

export function isTerminal(stream: Stream): boolean {
  const descriptor = DESCRIPTORS[stream];
  return fstatSync(descriptor).isCharacterDevice() && process.getBuiltinModule('node:tty').isatty(descriptor);
}

import { ChangeFactsError } from '../../model/errors.js';

const LONGEST_LINE = 128 * 2 ** 20;

export interface TextSink {
  push(text: string): void;
  end(): void;
}

/** Splits at LF alone. `node:readline` also splits at a lone CR, which git counts as part of a line. */
export function splitLines(onLine: (line: string) => void): TextSink {
  let pending = '';
  return {
    push(text) {
      let start = 0;
      for (let end = text.indexOf('\n'); end >= 0; end = text.indexOf('\n', start)) {
        onLine(pending + text.slice(start, end));
        pending = '';
        start = end + 1;
      }
      pending += text.slice(start);
      if (pending.length > LONGEST_LINE) {
        throw new ChangeFactsError('INVALID_DIFF', 'the patch has a line of over 128 MB, which is past the limit');
      }
    },
    end() {
      if (pending) onLine(pending);
    },
  };
}

import { printParseErrorCode, visit } from 'jsonc-parser';
import { UnreadableError } from '../model/errors.js';

export interface JsonFault {
  line: number;
  reason: string;
}

/** V8's message often has no position, and its wording depends on the Node version. */
export function findJsonFault(text: string, allowed: { comments: boolean; lastComma: boolean }): JsonFault | undefined {
  let fault: JsonFault | undefined;
  const onError = (code: number, _offset: number, _length: number, line: number) => {
    const words = printParseErrorCode(code).replace(/\B[A-Z]/g, ' $&');
    fault ??= { line: line + 1, reason: words.toLowerCase() };
  };
  try {
    visit(text, { onError }, { disallowComments: !allowed.comments, allowTrailingComma: allowed.lastComma });
  } catch {
    if (!fault) throw new UnreadableError('invalid JSON, nested too deeply to tell where');
  }
  return fault;
}

import { UnreadableError } from '../../../model/errors.js';
import type { Document, StructureVisitor } from './document.js';

const [QUOTE, BACKSLASH, COMMA, SPACE] = [0x22, 0x5c, 0x2c, 0x20];
const [OPEN_MAP, CLOSE_MAP, OPEN_LIST, CLOSE_LIST] = [0x7b, 0x7d, 0x5b, 0x5d];
const IN_MAP = -1;

export async function parseJson(text: string): Promise<Pick<Document, 'value' | 'scan'>> {
  try {
    return { value: JSON.parse(text), scan: (visitor) => scanJson(text, visitor) };
  } catch {
    throw new UnreadableError(await describeFault(text));
  }
}

/** V8's message often has no position, and its wording depends on the Node version. */
async function describeFault(text: string): Promise<string> {
  const { printParseErrorCode, visit } = await import('jsonc-parser');
  let fault: string | undefined;
  const onError = (code: number, _offset: number, _length: number, line: number) => {
    const reason = printParseErrorCode(code).replace(/\B[A-Z]/g, ' $&');
    fault ??= `invalid JSON at line ${line + 1}: ${reason.toLowerCase()}`;
  };
  try {
    visit(text, { onError }, { disallowComments: true });
  } catch {
    fault ??= 'invalid JSON, nested too deeply to tell where';
  }
  return fault ?? 'invalid JSON';
}

/** Relies on the text being valid, which makes it several times faster than a tokenizer. */
function scanJson(text: string, visitor: StructureVisitor): void {
  const itemCounts: number[] = [];
  let entryDue = false;
  for (let offset = 0; offset < text.length; offset++) {
    const code = text.charCodeAt(offset);
    if (code <= SPACE) continue;
    if (code === CLOSE_MAP || code === CLOSE_LIST) {
      itemCounts.pop();
      entryDue = false;
      if (visitor.leave()) return;
      continue;
    }
    const end = code === QUOTE ? closingQuote(text, offset) : offset;
    if (entryDue) {
      const count = itemCounts[itemCounts.length - 1] ?? IN_MAP;
      if (count !== IN_MAP) itemCounts[itemCounts.length - 1] = count + 1;
      const key = count === IN_MAP ? text.slice(offset + 1, end) : String(count);
      visitor.entry(key.includes('\\') ? JSON.parse(`"${key}"`) : key, offset);
    }
    entryDue = code === COMMA || code === OPEN_MAP || code === OPEN_LIST;
    if (entryDue && code !== COMMA) {
      itemCounts.push(code === OPEN_MAP ? IN_MAP : 0);
      visitor.enter();
    }
    offset = end;
  }
}

function closingQuote(text: string, opening: number): number {
  for (let end = text.indexOf('"', opening + 1); ; end = text.indexOf('"', end + 1)) {
    let backslashes = 0;
    while (text.charCodeAt(end - backslashes - 1) === BACKSLASH) backslashes++;
    if (backslashes % 2 === 0) return end;
  }
}

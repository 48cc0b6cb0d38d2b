import { DataSyntaxError, type EntryVisitor, type Parsed } from './parser.js';

const [QUOTE, BACKSLASH, COMMA, SPACE] = [0x22, 0x5c, 0x2c, 0x20];
const [OPEN_MAP, CLOSE_MAP, OPEN_LIST, CLOSE_LIST] = [0x7b, 0x7d, 0x5b, 0x5d];
const IN_MAP = -1;
const STRING_OR_COMMENT = /("(?:[^"\\]|\\.)*")|\/\/.*|\/\*[\s\S]*?\*\//g;
const STRING_OR_LAST_COMMA = /("(?:[^"\\]|\\.)*")|,(?=\s*[\]}])/g;

export async function parseJson(text: string): Promise<Parsed> {
  try {
    return parseStrictJson(text);
  } catch {
    const { findJsonFault } = await import('../../package/json-fault.js');
    const fault = findJsonFault(text, { comments: true, lastComma: true });
    if (fault) throw new DataSyntaxError('JSON', fault.line, fault.reason);
    const blank = (all: string, string?: string) => string ?? ' '.repeat(all.length);
    const strict = text.replace(STRING_OR_COMMENT, blank).replace(STRING_OR_LAST_COMMA, blank);
    return { ...parseStrictJson(strict), laxLine: findJsonFault(text, { comments: false, lastComma: false })?.line };
  }
}

export function parseStrictJson(text: string): Parsed {
  return { documents: [JSON.parse(text)], visitEntries: (visit) => visitEntries(text, visit) };
}

/** Relies on the text being valid, which makes it several times faster than a tokenizer. */
function visitEntries(text: string, visit: EntryVisitor): void {
  const itemCounts: number[] = [];
  const keys: string[] = [];
  let entryDue = false;
  for (let offset = 0; offset < text.length; offset++) {
    const code = text.charCodeAt(offset);
    if (code <= SPACE) continue;
    if (code === CLOSE_MAP || code === CLOSE_LIST) {
      itemCounts.pop();
      keys.pop();
      entryDue = false;
      continue;
    }
    const end = code === QUOTE ? closingQuote(text, offset) : offset;
    if (entryDue) {
      const last = keys.length - 1;
      const count = itemCounts[last] ?? IN_MAP;
      if (count !== IN_MAP) itemCounts[last] = count + 1;
      const key = count === IN_MAP ? text.slice(offset + 1, end) : String(count);
      keys[last] = key.includes('\\') ? JSON.parse(`"${key}"`) : key;
      if (visit(keys, offset, 0)) return;
    }
    entryDue = code === COMMA || code === OPEN_MAP || code === OPEN_LIST;
    if (entryDue && code !== COMMA) {
      itemCounts.push(code === OPEN_MAP ? IN_MAP : 0);
      keys.push('');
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

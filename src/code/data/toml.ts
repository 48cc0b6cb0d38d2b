import { parse, TomlError } from 'smol-toml';
import { DataSyntaxError, type Parsed } from './parser.js';

/** A comment, a string of one of the four kinds, a bare key or value, or a sign. */
const TOKEN = /#.*|"""(?:[^\\]|\\[\s\S])*?"{3,5}|'''[\s\S]*?'{3,5}|"(?:[^"\\]|\\.)*"|'[^']*'|[\w:+-]+|[^ \t\r]/g;

export function parseToml(text: string): Parsed {
  try {
    return {
      documents: [parse(text, { integersAsBigInt: 'asNeeded' })],
      visitEntries: (visit) => void entriesOf(text).some(([keys, offset]) => visit(keys, offset, 0)),
    };
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    throw new DataSyntaxError('TOML', error.line, /^(?:Invalid TOML document: )?(.*)/.exec(error.message)?.[1] ?? '');
  }
}

/** The library keeps no positions. This relies on the text being valid. */
function entriesOf(text: string): [keys: string[], offset: number][] {
  const entries: [string[], number][] = [];
  const tableCounts = new Map<string, number>();
  /** The current table, then the inline tables and lists that are open. Only a list counts its items. */
  const open: { keys: string[]; items?: number }[] = [{ keys: [] }];
  let keys: string[] = [];
  let due: 'key' | 'header' | 'listHeader' | 'value' | 'item' = 'key';
  const descend = (key: string, offset: number) => {
    keys = [...keys, key];
    entries.push([keys, offset]);
  };
  const intoLastTable = (offset: number) => {
    const count = tableCounts.get(keys.join('\n'));
    if (count) descend(String(count - 1), offset);
  };

  for (const { 0: token, index: offset } of text.matchAll(TOKEN)) {
    const parent = open.at(-1) ?? { keys: [] };
    if (token.startsWith('#') || (token === '\n' && open.length > 1)) continue;
    if (token === '\n' || token === ',') [keys, due] = [parent.keys, parent.items === undefined ? 'key' : 'item'];
    else if (due === 'header' || due === 'listHeader') {
      if (token === '[') due = 'listHeader';
      else if (token === '.') intoLastTable(offset);
      else if (token !== ']') descend(unquoted(token), offset);
      else {
        if (due === 'listHeader') tableCounts.set(keys.join('\n'), (tableCounts.get(keys.join('\n')) ?? 0) + 1);
        intoLastTable(offset);
        [parent.keys, due] = [keys, 'value'];
      }
    } else if (token === ']' || token === '}') {
      if (open.length > 1) open.pop();
      due = 'value';
    } else if (due === 'key') {
      if (token === '[') [keys, due] = [[], 'header'];
      else if (token === '=') due = 'value';
      else if (token !== '.') descend(unquoted(token), offset);
    } else {
      if (due === 'item' && parent.items !== undefined) descend(String(parent.items++), offset);
      due = token === '[' ? 'item' : token === '{' ? 'key' : 'value';
      if (due !== 'value') open.push({ keys, items: due === 'item' ? 0 : undefined });
    }
  }
  return entries;
}

function unquoted(key: string): string {
  return /^["']/.test(key) ? (Object.keys(parse(`${key}=0`))[0] ?? '') : key;
}

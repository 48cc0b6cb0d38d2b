import type { Node } from 'web-tree-sitter';
import type { Codebase } from '../../../code/codebase.js';
import { dataFormatOf, tryParseData } from '../../../code/data.js';
import { languageOf } from '../../../code/languages/index.js';
import type { Source } from '../../../code/source.js';
import { field, lineOf, unquoted } from '../../../code/syntax/nodes.js';

/** One value. The items of a list are several settings with one key. */
export interface Setting {
  /** Joined by dots, without the indexes of lists. A command's option is its own key: `--fail-under`. */
  key: string;
  value: string;
  line: number;
}

const OPTIONS = [
  'cov-fail-under',
  'fail-under',
  'fail-under-lines',
  'max-warnings',
  'ignore',
  'ignore-glob',
  'deselect',
  'testPathIgnorePatterns',
  'exclude',
];
const OPTION = new RegExp(`(--(?:${OPTIONS.join('|')}))[= ]\\\\?["']?([^\\s"'\\\\]+)`, 'g');
const STRICT_OPTION = /(?:-D ?warnings|--deny[= ]warnings|-Werror|--strict(?<=(?:mypy|tsc) .{0,80}))(?![\w=-])/g;
const INI_FILE = /\.(?:ini|cfg|coveragerc|flake8)$/;
const XML_FILE = /\.(?:xml|csproj|props)(?:\.dist)?$/i;

/** Undefined where the file cannot be read. */
export async function readSettings(path: string, codebase: Codebase): Promise<Setting[] | undefined> {
  const source = await codebase.open(path);
  if (!source) return [];
  if (INI_FILE.test(path)) return readIni(source);
  if (XML_FILE.test(path)) return readElements(source);
  if (languageOf(path) === 'javascript') {
    const file = await codebase.parse(path);
    return file?.root.descendantsOfType(['string', 'number', 'true', 'false']).flatMap(readLiteral);
  }
  const format = dataFormatOf(path) ?? (/rc$/.test(path) ? 'json' : path.includes('.neon') ? 'yaml' : undefined);
  if (!format) return readAssignments(source);
  const data = await tryParseData(path, format === 'yaml' ? source.text.replaceAll('\t', '  ') : source.text, format);
  return data?.leaves().map(({ keys, value, line }) => ({
    key: keys.filter((key) => !/^\d+$/.test(key)).join('.'),
    value: String(value),
    line,
  }));
}

/** The options of commands, wherever a file gives them. */
export function readOptions({ lines }: Source): Setting[] {
  return lines().flatMap((written, index) => {
    const text = written.replace(/(?:^|\s)#.*/, '');
    return [
      ...Array.from(text.matchAll(OPTION), ([, key = '', value = '']) => ({ key, value, line: index + 1 })),
      ...Array.from(text.matchAll(STRICT_OPTION), ([key]) => ({
        key: key.replace(/--deny.|-D ?/, '-D '),
        value: 'true',
        line: index + 1,
      })),
    ];
  });
}

/** A value in nested objects and lists. One in a condition or a call is not what the setting always is. */
function readLiteral(literal: Node): Setting[] {
  const holder = literal.parent?.type === 'array' ? literal.parent : literal;
  if (field(holder.parent, 'value')?.id !== holder.id) return [];
  const keys: string[] = [];
  for (let node = holder.parent; node; node = node.parent) {
    const key = node.type === 'pair' && field(node, 'key');
    if (key) keys.unshift(unquoted(key));
  }
  return [{ key: keys.join('.'), value: unquoted(literal), line: lineOf(literal) }];
}

function readIni({ lines }: Source): Setting[] {
  let section = '';
  let name = '';
  return lines().flatMap((text, index) => {
    section = /^\[(.+)\]/.exec(text)?.[1] ?? section;
    const [, given, rest = ''] = /^(?:([\w.-]+)\s*[=:]|\s)([^#;]*)/.exec(text) ?? [];
    name = given ?? name;
    const values = rest.split(/[\s,]+/).filter(Boolean);
    return values.map((value) => ({ key: `${section}.${name}`, value, line: index + 1 }));
  });
}

/** `<NoWarn>CS1591;CS8618</NoWarn>` */
function readElements({ text, lineAt }: Source): Setting[] {
  return [...text.matchAll(/<!--.*?-->|<([\w.]+)>([^<]+)<\//gs)].flatMap(({ 1: key, 2: list = '', index }) =>
    key ? list.split(/[;,]/).map((value) => ({ key, value: value.trim(), line: lineAt(index) })) : [],
  );
}

/** Gradle's `minimum = 0.8` and SimpleCov's `minimum_coverage line: 90`. */
function readAssignments({ text, lineAt }: Source): Setting[] {
  const assignments = text.matchAll(/^[ \t]*(?:\w+\.)?(\w+)[ =(]+(?:line: )?"?(true|false|[\d.]*\d)/gm);
  return Array.from(assignments, ({ 1: key = '', 2: value = '', index }) => ({ key, value, line: lineAt(index) }));
}

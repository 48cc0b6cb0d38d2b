import { UnreadableError } from '../../../model/errors.js';

/** A key's value, or the keys indented below it. */
export interface Outline {
  value: string;
  children?: Map<string, Outline>;
}

const YAML_LINE = /^(?:'((?:[^']|'')*)'|"([^"]*)"|([^\s'"].*?)):(?: (.*))?$/;
const NO_CHILDREN = new Map<string, Outline>();

/**
 * Reads the indented `key: value` lines that package managers write, many times faster than a YAML parser.
 * Lists are passed over and a `{…}` value stays text. A pattern captures the key in one of three groups, then the value.
 */
export function scanOutline(text: string, linePattern = YAML_LINE): Outline {
  const root: Outline = { value: '' };
  const open = [{ indent: -1, node: root }];
  let skipBelow = Number.POSITIVE_INFINITY;
  let number = 0;
  for (const line of joinLongKeys(text).split('\n')) {
    number++;
    const content = line.trim();
    if (content === '' || content[0] === '#') continue;
    const indent = line.indexOf(content.charAt(0));
    if (indent > skipBelow) continue;
    while (indent <= (open.at(-1)?.indent ?? -1)) open.pop();
    const parent = open.at(-1)?.node ?? root;
    skipBelow = indent;

    // Prettier moves a long `{…}` or `[…]` onto lines of its own.
    if (parent !== root && '{}[]-'.includes(content.charAt(0))) {
      if (content === '{') skipBelow = Number.POSITIVE_INFINITY;
      else if (content[0] === '{') parent.value = content;
      continue;
    }
    const match = linePattern.exec(content);
    if (!match) throw new UnreadableError(`is malformed or cut short at line ${number}`);
    const node = { value: readScalar(match[4] ?? '', number) };
    parent.children ??= new Map();
    parent.children.set(match[1] ?? match[2] ?? match[3] ?? '', node);
    if (match[4] !== undefined) continue;
    open.push({ indent, node });
    skipBelow = Number.POSITIVE_INFINITY;
  }
  return root;
}

export function childrenOf(node: Outline | undefined, key?: string): Map<string, Outline> {
  return (key === undefined ? node : node?.children?.get(key))?.children ?? NO_CHILDREN;
}

export function valueAt(node: Outline | undefined, key: string): string | undefined {
  return node?.children?.get(key)?.value;
}

/** A node with everything below it, as text that can be compared. */
export function flatten(node: Outline | undefined): string {
  let text = node ? `${node.value}(` : '';
  node?.children?.forEach((child, key) => {
    text += `${key}:${flatten(child)})`;
  });
  return text;
}

/** YAML writes a key of more than 1,024 characters as `? key`, and its value after `:` on the next line. */
function joinLongKeys(text: string): string {
  if (!text.includes('? ')) return text;
  return text.replace(
    /^( *)\? (.*)\n *:( \{\})?/gm,
    (_, indent, key, empty) => `${indent}${key}:${empty ?? `\n${indent} `}`,
  );
}

function readScalar(written: string, line: number): string {
  const text = (written.endsWith(',') ? written.slice(0, -1) : written).trimStart();
  const first = text.charAt(0);
  if (first === '{' && !text.endsWith('}')) throw new UnreadableError(`is malformed or cut short at line ${line}`);
  if (first !== '"' && first !== "'") return text;
  if (text.length < 2 || !text.endsWith(first)) throw new UnreadableError(`is malformed or cut short at line ${line}`);
  return text.slice(1, -1);
}

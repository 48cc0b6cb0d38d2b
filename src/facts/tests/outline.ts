import { blocksAround, type CodeLine } from '../../code/code-lines.js';
import { groupBy } from '../../helpers/groups.js';
import { isSwallowed } from './assertions.js';
import { type Frameworks, frameworksOf } from './frameworks.js';

export interface Place {
  line: number;
  name: string;
  /** It stands for a suite, a class or a whole file. */
  isGroup?: boolean;
}

export const PARTS = [
  'tests',
  'assertions',
  'focused',
  'skipped',
  'expected to fail',
  'cut short',
  'swallowed',
] as const;

export type Part = (typeof PARTS)[number];

/** What one side of a test file holds. An assertion's name is its text. */
export interface Outline extends Record<Part, Place[]> {
  /** Functions that are no tests, carry no attribute and are never mentioned again. */
  findIdle(): Place[];
  /** The numbers of the lines that hold code. */
  code: Set<number>;
}

const LONGEST_LINE = 500;
const MOST_REMEMBERED = 20_000;
const DECLARATION = /\b(?:def|fn|func|fun|function|void|Task|class)\s+(?:\([^)]*\) )?(\w+|`[^`]+`)/;
const ATTRIBUTE = /^\s*(?:[@[]|#\[)/;
const GROUP = /^[^('"`]*\b(?:[xfp]?(?:describe|context)|suite|class)\b/i;
/** As in `it.each(rows)('title')`, where the title comes after the rows. */
const TABLE = /\.(?:each|for)[(<`]/;
const TABLE_END = /[)`]\((?=\s*(?:['"`]|$))/;
const LONGEST_TABLE = 200;
const RETURN = /^\s*(?:if \(true\) )?return(?: (?:None|nil|true|True|Ok\(\(\)\)))?;?\s*$/;

export function outlineTests(path: string, lines: CodeLine[]): Outline {
  const frameworks = frameworksOf(path) as Frameworks;
  const places = Object.fromEntries(PARTS.map((part) => [part, [] as Place[]])) as Record<Part, Place[]>;
  const outline: Outline = { ...places, findIdle: () => findIdle(lines, frameworks), code: new Set() };
  const hasTry = lines.some(({ code }) => /\b(?:try|begin|suppress)\b/.test(code));
  const codeAt = (at: number) => lines[at]?.code ?? '';
  const isTest = (at: number) =>
    frameworks.test.test(codeAt(at)) || (ATTRIBUTE.test(codeAt(at - 1)) && frameworks.test.test(codeAt(at - 1)));

  for (const [index, { number, text, code }] of lines.entries()) {
    if (!code.trim()) continue;
    outline.code.add(number);
    if (isPlain(code, frameworks)) continue;
    const named = (at: number) => ({ line: number, ...nameAt(lines, at) });
    const isSkipCall = frameworks.skipCall?.test(code) && !/=>|\bfunction\b|,\s*$/.test(code);
    const isFailCall = frameworks.failCall?.test(code);
    if (frameworks.test.test(code) && !isSkipCall && !isFailCall) outline.tests.push(named(index));
    if (frameworks.assertion.test(code)) {
      outline.assertions.push({ line: number, name: text.trim() });
      if (hasTry && isSwallowed(lines, index)) outline.swallowed.push({ line: number, name: text.trim() });
    }
    if (frameworks.focus?.test(code)) outline.focused.push(named(index));
    if (frameworks.fail?.test(code) && !isFailCall) outline['expected to fail'].push(named(index));
    if (isSkipCall || isFailCall || RETURN.test(code)) {
      // A `with` block runs whatever happens.
      const parent = blocksAround(lines, index).find((at) => !/^\s*(?:async )?with /.test(codeAt(at))) ?? -1;
      if (isSkipCall && (isTest(parent) || frameworks.setUp?.test(codeAt(parent)))) outline.skipped.push(named(parent));
      else if (isFailCall && isTest(parent)) outline['expected to fail'].push(named(parent));
      else if (isTest(parent) && isFollowed(lines, index)) outline['cut short'].push(named(parent));
    } else if (frameworks.skip?.test(code) && !isConditional(lines, index)) {
      outline.skipped.push(named(index));
    }
  }
  return outline;
}

const plainLines = new Map<Frameworks, Map<string, boolean>>();

/** No pattern matches it. The two sides of a file share nearly all lines, so each is tried once. */
function isPlain(code: string, frameworks: Frameworks): boolean {
  const known = plainLines.get(frameworks) ?? new Map<string, boolean>();
  let plain = known.get(code);
  if (plain === undefined) {
    const { test, assertion, focus, skip, skipCall, fail, failCall } = frameworks;
    plain = ![assertion, test, focus, skip, skipCall, fail, failCall, RETURN].some((pattern) => pattern?.test(code));
    if (known.size === MOST_REMEMBERED) known.clear();
    plainLines.set(frameworks, known.set(code, plain));
  }
  return plain;
}

/** More code of the same block comes after it, in the same hunk. */
function isFollowed(lines: CodeLine[], index: number): boolean {
  const [line, ...rest] = lines.slice(index, index + 20);
  const next = rest.find(({ code, number }, offset) => code.trim() && number === (line?.number ?? 0) + offset + 1);
  return next?.code.search(/\S/) === line?.code.search(/\S/);
}

function isConditional(lines: CodeLine[], index: number): boolean {
  const opensBranch = /^\s*(?:\} ?)?(?:if|elif|elsif|else|unless|case|when)\b/;
  const line = lines[index]?.code ?? '';
  const [parent = -1] = blocksAround(lines, index);
  return opensBranch.test(line) || /^\s*[?:] | \? /.test(line) || opensBranch.test(lines[parent]?.code ?? '');
}

function findIdle(lines: CodeLine[], frameworks: Frameworks): Place[] {
  const mentions = groupBy(
    lines.flatMap(({ code }) => code.match(/\w+/g) ?? []),
    (word) => word,
  );
  return lines.flatMap(({ number, code }, index) => {
    const name = frameworks.test.test(code) ? undefined : DECLARATION.exec(code)?.[1];
    return name && mentions.get(name)?.length === 1 && !isMarked(lines, index) ? { line: number, name } : [];
  });
}

/** An attribute that we do not know, or PHPUnit's `@test` comment, may make a function a test. */
function isMarked(lines: CodeLine[], index: number): boolean {
  const above = lines.slice(Math.max(0, index - 4), index + 1).map(({ text }) => text);
  const header = above.slice(above.findLastIndex((text) => /^\s*\}?\s*$/.test(text)) + 1);
  return header.some((text) => ATTRIBUTE.test(text) || text.includes('@test'));
}

/** The title in quotes, or the function that the line or its attribute belongs to. */
function nameAt(lines: CodeLine[], index: number): Omit<Place, 'line'> {
  const own = lines[index]?.text ?? '';
  if (own.startsWith('pytestmark')) return { name: 'pytestmark', isGroup: true };
  const table = TABLE.test(lines[index]?.code ?? '') ? lines.slice(index, index + LONGEST_TABLE) : [];
  const end = table.findIndex(({ code }) => TABLE_END.test(code));
  const start = index + Math.max(0, end);
  for (const line of lines.slice(start, start + 6)) {
    const text = line.text.slice(line === table[end] ? line.code.search(TABLE_END) + 1 : 0, LONGEST_LINE);
    const isAttribute = ATTRIBUTE.test(text);
    // A title may well hold a word such as "class" or "function".
    const declared = DECLARATION.exec(isAttribute ? text : text.replace(/['"].*/, ''))?.[1];
    if (isAttribute && !declared) continue;
    const name = declared ?? /(['"`])(.+?)\1/.exec(text)?.[2];
    if (name) return { name, isGroup: GROUP.test(end < 0 ? text : own) };
  }
  return { name: own.trim() };
}

import { groupBy } from '../../model/groups.js';
import { truncate } from '../../model/text.js';
import { redactSecrets } from '../secrets/index.js';
import type { Frameworks } from './frameworks.js';

export interface NumberedLine {
  number: number;
  text: string;
}

export interface Place {
  line: number;
  name: string;
  /** It stands for a suite, a class or a whole file. */
  isGroup?: boolean;
}

/** What one side of a test file holds. */
export interface Outline {
  tests: Place[];
  assertions: Place[];
  focused: Place[];
  skipped: Place[];
  /** Functions that are no tests, carry no attribute and are never mentioned again. */
  findIdle(): Place[];
  /** The numbers of the lines that hold code. */
  code: Set<number>;
}

const LONGEST_LINE = 500;
const LOOK_AROUND = 60;
const DECLARATION = /\b(?:def|fn|func|fun|function|void|Task|class)\s+(?:\([^)]*\) )?(\w+|`[^`]+`)/;
const ATTRIBUTE = /^\s*(?:[@[]|#\[)/;
const GROUP = /^[^('"`]*\b(?:[xfp]?(?:describe|context)|suite|class)\b/i;

export function outlineTests(lines: NumberedLine[], frameworks: Frameworks): Outline {
  const texts = lines.map((line) => line.text);
  const code = blankNotCode(texts.join('\n'), frameworks)
    .split('\n')
    .map((line) => line.slice(0, LONGEST_LINE));
  const outline: Outline = {
    tests: [],
    assertions: [],
    focused: [],
    skipped: [],
    findIdle: () => findIdle(lines, code, frameworks),
    code: new Set(),
  };

  for (const [index, { number, text }] of lines.entries()) {
    const line = code[index] ?? '';
    if (!line.trim()) continue;
    outline.code.add(number);
    const named = (at: number) => ({ line: number, ...nameAt(texts, at) });
    const isSkipCall = frameworks.skipCall?.test(line) && !/=>|\bfunction\b|,\s*$/.test(line);
    if (frameworks.test.test(line) && !isSkipCall) outline.tests.push(named(index));
    if (frameworks.assertion.test(line)) outline.assertions.push({ line: number, name: text.trim() });
    if (frameworks.focus?.test(line)) outline.focused.push(named(index));
    if (isSkipCall) {
      const parent = parentOf(code, index);
      const header = code.slice(Math.max(0, parent - 1), parent + 1);
      const isTest =
        frameworks.test.test(code[parent] ?? '') ||
        (/^\s*[@#]/.test(header[0] ?? '') && frameworks.test.test(header[0] ?? ''));
      if (parent >= 0 && (isTest || frameworks.setUp?.test(code[parent] ?? ''))) outline.skipped.push(named(parent));
    } else if (frameworks.skip?.test(line) && !isConditional(code, index)) {
      outline.skipped.push(named(index));
    }
  }
  return outline;
}

/** A test's name as it may be shown. */
export function shownName(name: string): string {
  return truncate(redactSecrets(name), 60);
}

/** Keeps the line breaks, and a string's first and last character, so that patterns can tell that one was there. */
function blankNotCode(text: string, { notCode }: Frameworks): string {
  return text.replace(notCode, (match) => {
    const breaks = match.replace(/[^\n]+/g, '');
    return /^["'`]/.test(match) ? match.charAt(0) + breaks + match.charAt(0) : breaks;
  });
}

/** The nearest line above that is indented less, passing over a lone brace and the end of a long signature. */
function parentOf(code: string[], index: number): number {
  const depth = (code[index] ?? '').search(/\S/);
  for (let above = index - 1; above >= Math.max(0, index - LOOK_AROUND); above--) {
    const line = code[above] ?? '';
    if (/^\s*[^\s){]/.test(line) && line.search(/\S/) < depth) return above;
  }
  return -1;
}

function isConditional(code: string[], index: number): boolean {
  const opensBranch = /^\s*(?:\} ?)?(?:if|elif|elsif|else|unless|case|when)\b/;
  const line = code[index] ?? '';
  return opensBranch.test(line) || /^\s*[?:] | \? /.test(line) || opensBranch.test(code[parentOf(code, index)] ?? '');
}

function findIdle(lines: NumberedLine[], code: string[], frameworks: Frameworks): Place[] {
  const mentions = groupBy(code.join('\n').match(/\w+/g) ?? [], (word) => word);
  return lines.flatMap(({ number }, index) => {
    const line = code[index] ?? '';
    const name = frameworks.test.test(line) ? undefined : DECLARATION.exec(line)?.[1];
    return name && mentions.get(name)?.length === 1 && !isMarked(lines, index) ? { line: number, name } : [];
  });
}

/** An attribute that we do not know, or PHPUnit's `@test` comment, may make a function a test. */
function isMarked(lines: NumberedLine[], index: number): boolean {
  const above = lines.slice(Math.max(0, index - 4), index + 1).map(({ text }) => text);
  const header = above.slice(above.findLastIndex((text) => /^\s*\}?\s*$/.test(text)) + 1);
  return header.some((text) => ATTRIBUTE.test(text) || text.includes('@test'));
}

/** The title in quotes, or the function that the line or its attribute belongs to. */
function nameAt(texts: string[], index: number): Omit<Place, 'line'> {
  if (texts[index]?.startsWith('pytestmark')) return { name: 'pytestmark', isGroup: true };
  for (const line of texts.slice(index, index + 6)) {
    const text = line.slice(0, LONGEST_LINE);
    const isAttribute = ATTRIBUTE.test(text);
    // A title may well hold a word such as "class" or "function".
    const declared = DECLARATION.exec(isAttribute ? text : text.replace(/['"].*/, ''))?.[1];
    if (isAttribute && !declared) continue;
    const name = declared ?? /(['"`])(.+?)\1/.exec(text)?.[2];
    if (name) return { name, isGroup: GROUP.test(text) };
  }
  return { name: (texts[index] ?? '').trim() };
}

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
}

/** What one side of a test file holds. */
export interface Outline {
  tests: Place[];
  assertions: Place[];
  focused: Place[];
  skipped: Place[];
  /** The numbers of the lines that hold code. */
  code: Set<number>;
}

const LONGEST_LINE = 500;
const LOOK_AROUND = 60;

export function outlineTests(lines: NumberedLine[], frameworks: Frameworks): Outline {
  const texts = lines.map((line) => line.text);
  const code = blankNotCode(texts.join('\n'), frameworks)
    .split('\n')
    .map((line) => line.slice(0, LONGEST_LINE));
  const outline: Outline = { tests: [], assertions: [], focused: [], skipped: [], code: new Set() };

  for (const [index, { number, text }] of lines.entries()) {
    const line = code[index] ?? '';
    if (!line.trim()) continue;
    outline.code.add(number);
    const named = (at: number) => ({ line: number, name: nameAt(texts, at) });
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

/** The title in quotes, or the function that the line or its attribute belongs to. */
function nameAt(texts: string[], index: number): string {
  for (const line of texts.slice(index, index + 6)) {
    const text = line.slice(0, LONGEST_LINE);
    const declared = /\b(?:def|fn|func|fun|function|void|Task|class)\s+(?:\([^)]*\) )?(\w+|`[^`]+`)/.exec(text)?.[1];
    if (/^\s*(?:[@[]|#\[)/.test(text) && !declared) continue;
    const name = declared ?? /(['"`])(.+?)\1/.exec(text)?.[2];
    if (name) return name;
  }
  return (texts[index] ?? '').trim();
}

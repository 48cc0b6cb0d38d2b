import type { Lexicon } from './languages/language.js';
import { DOUBLE, SPACED_HASH } from './languages/lexicons.js';
import { findSpans } from './lexer.js';
import { regionsOf } from './regions.js';

/** One simple command of a script, a workflow's step or a Makefile. */
export interface ShellCommand {
  /** With single spaces, and without the parentheses of a subshell. */
  text: string;
  /** Zero-based. Of a command that is continued, the last. */
  line: number;
  /** What follows it on that line, with spaces in place of what is quoted: `|| echo   ` */
  rest: string;
}

/** An operator within quotes, `$(…)` or GitHub's `${{ … }}` does not end the command around it. */
const LEXICON: Lexicon = { comments: [SPACED_HASH], strings: [DOUBLE, /'[^']*'/, /\$\([^()]*\)/, /\$\{\{.*?\}\}/] };
const CONTINUED = /(?:\\|&&|\|)\s*$/;
const COMMAND = /[^\s&|;()](?:[<>]&|[^&|;()])*/g;

/** Reads shell text only as far as its lists go. Lines stand alone, so that a stray quote in a Makefile spoils one. */
export function splitCommands(script: string): ShellCommand[] {
  let continued = '';
  return script.split('\n').flatMap((written, line) => {
    const whole = continued + written;
    const regions = regionsOf(whole, findSpans(whole, LEXICON));
    const text = regions.without('comment');
    continued = CONTINUED.test(text) ? text.replace(/\\\s*$/, '') : '';
    if (continued) return [];
    const code = regions.without('comment', 'string');
    const operatorsOnly = text.replace(/[&|;()]/g, (sign, offset) => (code[offset] === sign ? sign : '_'));
    return Array.from(operatorsOnly.matchAll(COMMAND), ({ 0: { length }, index }) => ({
      text: text
        .slice(index, index + length)
        .replace(/\s+/g, ' ')
        .trim(),
      line,
      rest: code.slice(index + length),
    }));
  });
}

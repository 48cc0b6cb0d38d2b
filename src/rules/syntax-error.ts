import { truncate } from '../helpers/text.js';
import type { SyntaxFault } from '../model/syntax.js';
import type { Rule } from './rule.js';

export const syntaxError: Rule = {
  summary: 'A file that parsed no longer does, or a new data file does not',
  check: ({ syntaxFaults }) =>
    syntaxFaults.map(({ path, line, cause }) => ({
      level: 'warning',
      path,
      line,
      message: describe(cause),
      help: 'Whatever loads this file will fail. Mend it here, or just above.',
      identity: '',
    })),
};

function describe(cause: SyntaxFault['cause']): string {
  switch (cause.type) {
    case 'data':
      return `is not valid ${cause.format.toUpperCase()}: ${truncate(cause.reason, 80)}`;
    case 'json-extension':
      return 'is not valid JSON: it has a trailing comma or a comment';
    case 'unclosed':
      return `no longer parses: \`${cause.token}\` is never closed`;
    case 'unopened':
      return `no longer parses: \`${cause.token}\` closes nothing`;
    case 'missing':
      return `no longer parses: \`${cause.token}\` seems to be missing`;
    case 'extra':
      return `no longer parses: there is one \`${cause.token}\` too many`;
    case 'pasted':
      return `does not parse: it holds ${cause.token.startsWith('`') ? 'a Markdown fence' : `\`${cause.token}\``} from a pasted answer`;
    case 'indentation':
      return 'no longer parses: this line is indented wrongly';
    case 'no-value':
      return 'no longer parses: an expression is cut short';
    case 'assignment':
      return 'no longer parses: a condition has `=` for `==`';
    case 'instruction':
      return 'this line is no Dockerfile instruction; the one above may lack its `\\`';
    case 'emptied':
      return 'is not valid JSON: it is now empty';
    case 'tags':
      return 'no longer parses: its tags are not paired';
  }
}

import { blocksAround, type CodeLine } from '../../code/code-lines.js';
import { hasWord } from '../../code/words.js';
import { isJunk } from './signs.js';
import type { Tools } from './tools.js';

/** A print that stands where nothing explains it. */
export interface Print {
  line: CodeLine;
  says:
    | 'junk' // "here 2"
    | 'dump' // in a form for programmers: "{:?}", user
    | 'values' // no words
    | 'label' // "user:", user
    | 'remark' // "Saved the new user", id
    | 'notice'; // a sentence, styled, or about trouble or a start
  /** It could be a line of a log: it has a phrase, tells of progress, or names a level. */
  isLikeLog: boolean;
}

const MOST_LINES = 8;
const HANDLER =
  /\b(?:catch|except|rescue|recover|on_?[eE]rror|onFailure|Err\(|(?:map|inspect)_err)|\bif\b.*\b(?:err|error|errors)\b|\berror\s*[:(]|\(\(?(?:err|error)\)? *=>/;
const SWITCH =
  /(?:\b(?:if|unless|elif|when)\b|&&|#\[cfg).*?(?:debug|verbos|trace|\bdev|development|quiet|silent|dry_?run|logg|print|__name__|\.main\b|IsAttached)|(?:debug|verbose|dev)\w*\)? *&&/i;
const PRINTING_NAME =
  /^(?:p?print|log(?! (?:in|out))|dump|display|report|output|banner|debug|trace|warn|info|echo|main|listen|example|bench(?:mark)?)\b|\b(?:log|logger|printer|reporter|usage|help)$/;
const ERROR_OR_MESSAGE =
  /^\s*(?:\.{3}|\*|(?:e(?!\.(?!message|stack))|ex|exc|err\w*|\w*[eE]rror\w*|reason|message|msg|usage|help)\b|\w+\.errors?\b)/;
const STYLED =
  /\b(?:chalk|colou?rs?|pc|kleur|Fore)\.\w+[(.\s]|\b(?:styleText|colored|bold|green|red|yellow|cyan|dim|tabulate)\(|\bfile=|\\(?:x1b|033|u001b|e\[)|%c/;
const FOR_PROGRAMMERS =
  /\{\w*:#?\?\}|%[+#]v|\{[\w.]+ ?= ?(?:![rs])?\}|\.inspect\b|^\s*(?:['"][^'"]*['"],\s*)?\{ ?[a-z][\w, ]*\}\s*$|^\s*(?:typeof |(?:type|dir|vars|repr)\()/;
const TROUBLE_OR_START =
  /\b(?:error|fail|warn|usage|cannot|unable|listening|running|started|starting|not\b|no\b|skip|ignor|invalid|unknown|unhandled|unsupported|unexpected|missing|deprecat|please|must|should|retry|exit|shut)|n't\b|:\/\//i;
const DEBUG_TAG = /^\W*(?:debug|dbg)\b/i;
const PLACEHOLDER = /[$#]?\{[^{}]*\}+|%[-+#.\d]*[a-zA-Z]|\\[nrt]/g;

export function findPrints(lines: CodeLine[], { print, inspects }: Tools): Print[] {
  return lines.flatMap((line, index) => {
    const call = print?.exec(line.code);
    if (!call || isExplained(lines, index, call.index)) return [];
    const statement = lines.slice(index, index + MOST_LINES);
    const from = call.index + call[0].length;
    const code = statement
      .map((each) => each.code)
      .join('\n')
      .slice(from);
    const text = statement
      .map((each) => each.text.slice(0, each.code.length))
      .join('\n')
      .slice(from);
    const length = call[0].endsWith('(') ? lengthOfArguments(code) : line.code.trimEnd().length - from;
    const says = describe(code.slice(0, length), text.slice(0, length));
    const isLikeLog = says === 'remark' || call[0].includes('.debug') || hasPhrase(text.slice(0, length));
    return { line, says: says === 'values' && inspects?.test(call[0]) ? 'dump' : says, isLikeLog };
  });
}

/** A print or breakpoint that was made a comment. Among other comments it may be an example, or part of dead code. */
export function isDisabledPrint(lines: CodeLine[], index: number, { print, dump, breakpoint }: Tools): boolean {
  const isComment = (at: number) => /^\s*(?:\/\/|#|\*)/.test(lines[at]?.text ?? '');
  const holdsPrint = (at: number) => {
    const [, code = ''] = /^\s*(?:\/\/|#) ?(\S.*\);?|debugger;?|binding\.\w+)\s*$/.exec(lines[at]?.text ?? '') ?? [];
    return [print, dump, breakpoint].some((tool) => code.search(tool ?? /$^/) === 0) && /^[\w.!]+(?:\(|;?$)/.test(code);
  };
  const isAlone = [index - 1, index + 1].every((at) => !isComment(at) || holdsPrint(at));
  return lines[index]?.comment !== undefined && holdsPrint(index) && isAlone;
}

/** It is switched on by a setting, or its author has told a linter that it is meant. */
export function isGuarded(lines: CodeLine[], index: number): boolean {
  const comments = `${lines[index - 1]?.comment} ${lines[index]?.comment}`;
  if (
    /eslint-disable|(?:biome|oxlint|deno-lint|phpstan)-(?:ignore|disable)|noqa|nolint|rubocop:disable|NOSONAR|pylint: ?disable/.test(
      comments,
    )
  )
    return true;
  const own =
    lines[index]?.code.replace(
      /\b(?:debugger|Debugger\.|debug_zval_dump|(?:console|screen|cy)\.\w+|set_trace|\w*[pP]rint\w*)/g,
      '',
    ) ?? '';
  const above = lines[index - 1]?.code ?? '';
  const around = blocksAround(lines, index).map((at) => lines[at]?.text ?? '');
  return [own, /^\s*#(?:if|\[)/.test(above) ? above : '', ...around].some((text) => SWITCH.test(text));
}

/** Printing is the job of a function such as `printTable`, and of whatever handles an error. */
function isExplained(lines: CodeLine[], index: number, column: number): boolean {
  const headers = [
    lines[index]?.code.slice(0, column) ?? '',
    ...blocksAround(lines, index).map((at) => lines[at]?.code ?? ''),
  ];
  return (
    isGuarded(lines, index) || headers.some((header) => HANDLER.test(header) || PRINTING_NAME.test(nameIn(header)))
  );
}

/** A helper that is named for it may dump. */
export function isInDebugHelper(lines: CodeLine[], index: number): boolean {
  return blocksAround(lines, index).some((at) => /\b(?:dd|dump|debug|log|print)\b/.test(nameIn(lines[at]?.code ?? '')));
}

/** The words of what a header defines or calls: "print table" for `export function printTable(rows) {`. */
function nameIn(header: string): string {
  if (/^\s*(?:\} ?)?(?:if|else|elif|for|while|switch|with|match)\b/.test(header)) return '';
  const lead = header.replace(/^func \([^)]*\)/, '');
  const name = (
    /(\w+)\s*[=:]\s*(?:async )?(?:\(|function|\w+ =>)/.exec(lead) ?? /(\w+)\(|\b(?:def|class) (\w+)/.exec(lead)
  )
    ?.slice(1)
    .find(Boolean);
  return (name ?? '')
    .replace(/(?<=[a-z])(?=[A-Z])|_+/g, ' ')
    .trim()
    .toLowerCase();
}

function lengthOfArguments(code: string): number {
  let depth = 1;
  for (const { 0: bracket, index } of code.matchAll(/[()]/g)) {
    depth += bracket === '(' ? 1 : -1;
    if (depth === 0) return index;
  }
  return code.length;
}

/** `"Loaded users", users` and `"Checking", url`, but not `"user:", user` or `"got here"`. */
function hasPhrase(text: string): boolean {
  const literals = text.match(/(['"`]).*?\1/g)?.filter((each) => !isJunk(each) && !DEBUG_TAG.test(each)) ?? [];
  return (
    literals.some((each) => /\p{L} +\p{L}/u.test(each.replace(PLACEHOLDER, '='))) ||
    /^\s*\w?['"`]\w+ing\b.*\w/.test(text)
  );
}

function describe(code: string, text: string): Print['says'] {
  if (!code.trim() || STYLED.test(text)) return 'notice';
  const [opening, quote = ''] = /^\s*[fr$@]?(['"`])/.exec(text) ?? [];
  if (!opening) {
    if (ERROR_OR_MESSAGE.test(code) || /^\s*(?:_|t|gettext)\(/.test(code)) return 'notice';
    return /^\s*\d+\s*$/.test(code) ? 'junk' : FOR_PROGRAMMERS.test(text) ? 'dump' : 'values';
  }

  const rest = text.slice(opening.length);
  const literal = rest.slice(0, rest.search(new RegExp(`(?<!\\\\)${quote}|$`)));
  const words = literal.replace(PLACEHOLDER, ' ').trim();
  const after = rest.slice(literal.length + 1);
  const hasValues = /[$#]?\{[^{}]*\}/.test(literal) || /^\s*(?:[,+%]\s*[^\s'"`]|\.format\()/.test(after);
  if (isJunk(words) || DEBUG_TAG.test(words) || /^(?:>>>|!!!|###|@@@|\?\?\?|🚀 ~)/.test(words)) return 'junk';
  if (TROUBLE_OR_START.test(words) || /\b(?:e|err|error)\W*$/.test(after)) return 'notice';
  const count = words.match(/[\p{L}\d_.$]+/gu)?.length ?? 0;
  // "Created {:?}" only quotes a path.
  if (count <= 3 && FOR_PROGRAMMERS.test(text) && !/^[A-Z].*[^:=]$/.test(words)) return 'dump';
  if (!/\p{L}/u.test(words)) return hasValues ? 'values' : 'notice';
  // A tag such as "[server]" or an emoji marks a line of a log.
  if (/^[^\w\s=>-]|^[=-]+> [A-Z]/.test(words)) return 'notice';
  // "Value of total:", total
  const lastWord = /(\w+) ?[:=]?$/.exec(words)?.[1];
  const values = code.toLowerCase() + (literal.match(PLACEHOLDER)?.join() ?? '');
  if (lastWord && count <= 4 && hasWord(values, lastWord.toLowerCase())) return 'label';
  const isTerse = hasValues
    ? count <= (/^[a-z]|=$/.test(words) ? 3 : 1) || (count <= 3 && words.endsWith(':'))
    : count <= 2 && /^[a-z][^.!]*$/.test(words);
  return isTerse ? 'label' : hasValues && !words.endsWith('.') ? 'remark' : 'notice';
}

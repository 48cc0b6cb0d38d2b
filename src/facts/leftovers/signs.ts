import type { CodeLine } from '../../code/code-lines.js';

// What looks the same in every language.

const CONDITION = /^\s*(?:\} ?)?(?:else ?|el|els)?(?:if|unless)\b/;
const CONSTANT = '(?:true|false|True|False)';
const OPERATOR = String.raw`(?:\|\||&&|\bor\b|\band\b)`;
/** `if (true || …)`, `if … and False:` and `if (false)`, but not `if (done === true || …)` or `if (f(a || false))`. */
const FORCED = new RegExp(
  [
    String.raw`${CONDITION.source}[\s(]*${CONSTANT}\s*(?:${OPERATOR}|\)\s*(?:[{\w]|$)|[:{]|$)`,
    String.raw`${CONDITION.source}.*${OPERATOR} ${CONSTANT}(?:\)?\s*[:{]?\s*$|\) *(?:\{|(?:return|throw|continue|break)\b|[\w.]+\())`,
    String.raw`(?:^|\(|[^=!<>]=|\breturn)\s*(?:true \|\||false &&|True or|False and)(?: |$)`,
    String.raw`\bv-(?:if|show)="(?:false|true \|\|.*|false &&.*)"|^\s*\{false && |\{%-? if [fF]alse\b`,
  ].join('|'),
);
/** What is left of a trial once its constant is flipped. It changes nothing, and in a new file there was no trial. */
const SWITCHED_BACK = /(?:&&|and) [tT]rue\b|(?:\|\||or) [fF]alse\b/;
/** `if False:` hides an import from all but a type checker, or makes a function a generator. */
const IDIOM = /^\s*(?:import|from|yield)\b/;

const MARKER_WORDS =
  /(?:not|n'?t|never|before)[ _-](?:merg|commit|submit|push|ship|(?:the )?PR\b)|no-?(?:commit|checkin)|(?:remove|delete) ?me\b/i;
const STOP = /(?:do not|don'?t|never)[ _-](merge|commit|submit|push|ship)(?: (?:this|me|yet))*\s*(?:$|[:!.,;(—-])/i;
const REMINDER =
  /^[!@]?no-?(?:commit|checkin)\b|^(?:remove|delete) ?me\W*$|^(?:remove|delete|revert|undo)(?: \w+){0,3} before (?:merg(?:e|ing)|commit(?:t?ing)?|push(?:ing)?|(?:the )?PR)\s*(?:$|[:!.,;(—-])/i;
const TAG = /^(?:(?:todo|fixme|xxx|hack|temp|tmp|wip|debug)\b(?:\(.{0,40}?\))?[\s:,!-]*)+/i;

const PARTS =
  '(?:code|implementation|logic|methods?|functions?|file|class|component|imports|content|body|routes|tests|fields|properties|config(?:uration)?|styles|services|steps|jobs|settings|dependencies|handlers|cases)';
const DOTS = String.raw`(?:\.{3}|…)`;
const KEPT = '(?:(?:remains?|stays?|is|are) )?(?:unchanged|the same|as before|(?:goes )?here|omitted(?: for brevity)?)';
const REST = String.raw`\(?(?:keep )?(?:all |the )?(?:existing|previous|original|remaining|unchanged|rest of(?: the| your)?)(?: \w+){0,2} ${PARTS}`;
const OMISSION = new RegExp(
  String.raw`^(?:${DOTS} ?${REST}(?: ${KEPT})?\)? ?${DOTS}?|${REST}(?: ?${DOTS}| ${KEPT}\)?\.{0,3})|${DOTS} ?\(?(?:${PARTS} )?(?:unchanged|same as before)\)? ?${DOTS}?)$`,
  'i',
);

/** What people type only to see whether a line is reached. */
const JUNK =
  /^\d$|^\W*(?:(?:got |i'?m |in )?here|(?:asd|sdf|qwe)[a-z]{0,6}|wtf|wat|lol|blah|yo|foo(?:bar)?|test(?:ing)?|([a-z])\1+)[\W\d]*$/i;
/** A logger, `alert`, `panic` or `raise`, up to its first argument. */
const MESSAGE_CALL =
  /(?:\b_?(?:log(?:ger|ging)?|LOG(?:GER)?|Log(?:ger)?|console)(?:\.|::|->)\w+|(?<![\w.])(?:window\.)?alert|^\s*(?:panic!?|die|error_log|raise(?: \w+)?|throw new \w+))(?:\(| )(?=['"`][^'"`]{1,20}['"`]\)?;?\s*$)/;

/** Whether a line's raw text is worth a closer look. Each long pattern is compiled only once a short one has matched. */
export function maySignal(text: string): boolean {
  return (
    MARKER_WORDS.test(text) ||
    (/^\W*[/#<].*(?:\.{3}|…|unchanged|same|before|\bhere|omitted)/.test(text) &&
      OMISSION.test(wordsOfComment(text.trim()))) ||
    (/(?:if\W+|[|&] |or |and |show=")(?:[tT]rue|[fF]alse)|(?:rue|alse) (?:[|&]|or|and)/.test(text) &&
      FORCED.test(text)) ||
    (/(?:log|console|alert|panic|die|raise|throw).*['"`]\)?;?$/i.test(text) && isJunkCall(text, text))
  );
}

export function isForced(lines: CodeLine[], index: number, isNewFile: boolean): boolean {
  const [above = '', code = '', next = ''] = [-1, 0, 1].map((step) => lines[index + step]?.code);
  if (/(?:[=!]=|\bis(?: not)?)\s*$/.test(above)) return false;
  if (isNewFile && SWITCHED_BACK.test(code)) return false;
  // A condition that goes on in the next line may start with a constant only to align its parts.
  const isArgument = /\w\([^()]*(?:\|\||&&| or| and) (?:true|false)\)/i.test(code.replace(/\bif\(/, 'if ('));
  return FORCED.test(code) && !isArgument && !IDIOM.test(next) && !/^\s*(?:\|\||&&)/.test(next);
}

/** In code about merging, "do not merge" may just say what it does. */
export function isMarker({ comment = '' }: CodeLine, lines: CodeLine[]): boolean {
  const words = wordsOfComment(comment);
  const plain = words.replace(TAG, '');
  if (REMINDER.test(plain)) return true;
  const stop = STOP.exec(plain);
  if (!stop?.[1]) return false;
  const verb = stop[1];
  if (verb === verb.toUpperCase()) return true;
  return (
    stop.index === 0 && (plain !== words || !lines.some(({ code }) => code.toLowerCase().includes(verb.toLowerCase())))
  );
}

export function isOmission({ comment = '', code }: CodeLine): boolean {
  // A doc comment may show an abridged example.
  return !/\w/.test(code) && !/^\/\/[/!]/.test(comment) && OMISSION.test(wordsOfComment(comment));
}

export function isJunkCall(code: string, text: string): boolean {
  const call = MESSAGE_CALL.exec(code);
  if (!call) return false;
  const message = text.slice(call.index + call[0].length + 1).replace(/['"`].*/, '');
  // An alert that is meant for users starts as a sentence does.
  return isJunk(message) || (call[0].includes('alert') && /^[a-z]+(?: [a-z]+)?$/.test(message));
}

export function isJunk(message: string): boolean {
  return JUNK.test(message);
}

function wordsOfComment(comment: string): string {
  return comment.slice(0, 300).replace(/^[\s/*#{%!<-]+|[\s*/#}%>-]+$/g, '');
}

import { blocksAround, type CodeLine } from '../../code/code-lines.js';
import { indentOf } from '../../helpers/text.js';

// What an assertion is worth. Frameworks copy each other's words, so one list serves all languages.

/** Each captures what is only required to be there. */
const VAGUE = [
  /^(?:await )?expect\((.+)\)\.(?:to(?:BeDefined|BeTruthy|HaveBeenCalled|BeCalled|Throw)\(\)|not(?:\.|->)toBe(?:Null|Undefined)\(\)|to(?:Be|Equal)\(expect\.any(?:thing)?\(.*\)|toBeGreaterThan(?:OrEqual)?\(0\)|to\.(?:exist|be\.ok))/,
  /^expect\((.+)\)\.(?:to (?:be|be_truthy|be_present)|(?:not_to|to_not) be_nil)$/,
  /^(?:(?:self|Assert|Assertions)\.|\$this->)?(?:assert(?:Is)?Not(?:None|Null|Empty)|(?:Is)?Not(?:Null|Empty)|assert\.ok|assert_not_nil|refute_nil)[( ]([^,]+?)\)?;?$/,
  /^(?:assert|require)\.Not(?:Nil|Empty|Zero)\(t, (.+)\)$/,
  /^assertThat\((.+)\)\.isNot(?:Null|Empty)\(\)/,
  /^(.+)\.Should\(\)\.NotBeNull\w*\(\)/,
  /^assert!\((.+)\.is_(?:some|ok)\(\)\)/,
  /^assert (.+?) (?:is not None|>= 0)$/,
  /^(?:assert |assert\(|self\.assertTrue\()([\w.]+(?:\([^()]*\)|\[[^[\]]*\])*)\)?;?$/,
  /^(.+)\.assert_called\(\)/,
  /\b(raises|assertRaises|assertThrows|assert_raises)\((?:(?:Base)?Exception|Throwable|StandardError)\b(?!.*match=)/,
];
const EXACT =
  /==|equal|\beq\b|_eq!|Same|toBe\((?!true)|\.Be\(|toHaveLength|CalledWith|called(?:_once)?_with|toThrow\w*\([^)]|toMatch|raises\(|assertThrows\(/i;
/** To be unlike one value is no more exact than to be there. */
const NEGATED = /Not_?(?:Equal|Same)|\bnot(?:\.|->|_to\b)|\bto_not\b|refute_equal| !== /i;

const TAUTOLOGY =
  /^(?:(?:self|Assert|Assertions)\.|\$this->)?(?:assert(?:\.ok|\.True|_?[tT]rue|!)?|(?:Is)?True|require\.True)[( ](?:t, )?(?:true|True|1)\)?;?$|^expect\(true\)(?:\.|->)(?:toBeTruthy\(\)|toBeTrue\(\)|to be\b)|^assert\b.* or True$|^(?:expect|assert\w*)\(.*\|\| true\)/;
const SAME_SIDES =
  /^expect\((.+)\)\.to(?:Be|Equal|StrictEqual| eq)\(\1\)|^assert (.+) == \2$|(?:[eE]quals?|_eq!|Same)\((?:t, )?(.+), \3\);?$/;
/** `expect(total);` and `expect(total).toBeTruthy;` call no matcher. */
const NO_MATCHER = /^expect\((?:[^()]|\((?:[^()]|\([^()]*\))*\))+\)(?:\.to[A-Z]\w*)?;$/;

const HANDLER = /^\s*(?:\} ?)?(?:catch|except|rescue)\b/;
/** A failed assertion passes through a handler for some other error. */
const CATCHES_FAILURE =
  /^\s*(?:\} ?)?(?:catch|except|rescue)\s*(?:\(\w+(?:: (?:any|unknown))?\)|=> \w+)?\s*(?:[:{]|$)|Assert|Throwable|Expectation|except (?:Base)?Exception\b|catch \(\\?Exception(?: \$\w+)?\)/;
const IDLE =
  /^\s*(?:[{}]*|pass|\.{3}|nil|return;?|(?:console\.\w+|print|puts|t\.Logf?|log\w*\.\w+|\w+\.printStackTrace)\b.*)\s*$/;

export function vagueSubjectOf(assertion: string): string | undefined {
  return assertion.length > 300 ? undefined : VAGUE.map((pattern) => pattern.exec(assertion)?.[1]).find(Boolean);
}

/** Whether it pins down the value of `subject` itself. */
export function isExactOn(assertion: string, subject: string): boolean {
  const [, after] = assertion.split(subject);
  return (
    after !== undefined &&
    /^(?:[ ,)]|$|\([A-Z\w.]+[,)]|\.(?:Should|unwrap|assert_))/.test(after) &&
    EXACT.test(assertion) &&
    !NEGATED.test(assertion) &&
    !vagueSubjectOf(assertion)
  );
}

/** `a == a` may be a test of equality itself, so it counts only where it `replaces` a real assertion. */
export function isTautology(assertion: string, replaces: boolean): boolean {
  const same = assertion.length > 300 ? undefined : SAME_SIDES.exec(assertion)?.slice(1).find(Boolean);
  if (replaces && assertion.length <= 300 && NO_MATCHER.test(assertion)) return true;
  return TAUTOLOGY.test(assertion) || (same !== undefined && (replaces || /^(?:true|True|\d+)$/.test(same)));
}

/** A line that only prints, or does nothing at all. */
export function checksNothing(code: string): boolean {
  return IDLE.test(code);
}

/** It stands in a `try` whose handler would take its failure and do nothing about it. In a loop, that is a retry. */
export function isSwallowed(lines: CodeLine[], index: number): boolean {
  const codeAt = (at: number) => lines[at]?.code ?? '';
  if (/^\s*try \{.*\} catch ?(?:\(\w+\) )?\{\s*\}/.test(codeAt(index))) return true;
  const [opening = -1, ...outer] = blocksAround(lines, index);
  if (/\bsuppress\((?:AssertionError|Exception)\)/.test(codeAt(opening))) return true;
  if (
    !/^\s*(?:try|begin)\b/.test(codeAt(opening)) ||
    outer.some((at) => /^\s*(?:for|while|loop|do)\b/.test(codeAt(at)))
  )
    return false;
  const depth = indentOf(codeAt(opening));
  const rest = lines.slice(index + 1, index + 200).flatMap(({ code }) => (/^[\s{]*$/.test(code) ? [] : code));
  const start = rest.findIndex((code) => indentOf(code) <= depth && code.trim() !== '}');
  const handler = rest[start] ?? '';
  if (
    !HANDLER.test(handler) ||
    !CATCHES_FAILURE.test(handler) ||
    !IDLE.test(/[{:](?! (?:any|unknown))(.*)/.exec(handler)?.[1] ?? '')
  )
    return false;
  const body = rest.slice(start + 1);
  const end = body.findIndex((code) => indentOf(code) <= depth);
  return body.slice(0, end < 0 ? undefined : end).every((code) => IDLE.test(code));
}

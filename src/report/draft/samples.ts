const ITEM = /^\s*(?:[-*+]|\d+[.)])\s+/;
/** What stands in for an answer, wherever it is. */
const STAND_INS = [
  /^(?:change|item|step|feature|fix|test|point|reason|bug)(?: case)? #?(?:\d|[A-Z])\W*$/i,
  /\b(?:component|module|feature|function|class|service|endpoint|issue|bug|scenario) (?:[A-Z]|XYZ|ABC)\W*$/,
  /^(?:close|fixe|resolve)s?:? *(?:#(?!\d)|#(?:0+|1234?5?)\b|[([<])/i,
  /^(?:e\.g\.|example:)/i,
  /^(?:\.{3}|…)$/,
];
/** How a template asks for something, as opposed to answering. */
const REQUEST =
  /[?:]\W*$|\]\(|https?:|^\W*(?:please|if|describe|explain|list|include|provide|mention|link|show|tell|make sure|ensure|note|do|don't|you|your|what|why|how)\b/i;

/**
 * Whether a line of a pull request template would read as its author's statement: "Change 1", "Fixes #(issue)".
 * Under a heading that a draft answers, any plain list item that asks for nothing does.
 */
export function isSample(line: string, isAnswered = false): boolean {
  const text = line.replace(ITEM, '').trim();
  if (/^\[[ x]?\]/i.test(text)) return false;
  return STAND_INS.some((standIn) => standIn.test(text)) || (isAnswered && ITEM.test(line) && !REQUEST.test(text));
}

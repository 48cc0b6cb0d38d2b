import { outlineOf } from '../../code/markdown.js';
import { redactSecrets } from '../../facts/secrets/index.js';
import { truncate } from '../../helpers/text.js';
import { bulletList, inertProse, oneLine } from '../markdown.js';
import { BREAKING_FOOTER, type Message } from './messages.js';

const MOST_REASONS = 4;
/** In bytes, since not every script has spaces between its words. */
const [SHORTEST, SHORTEST_SENTENCE] = [18, 14];
/** People wrap their lines between these widths. */
const [NARROWEST, WIDEST] = [55, 90];
const LONGEST = 900;
const ISSUE = '(?:[\\w.-]+/[\\w.-]+)?#\\d+|(?:gh|GH)-\\d+|https://[\\w.-]+/[\\w./-]+/issues/\\d+';
const KEYWORD = 'close[sd]?|fix(?:e[sd])?|resolve[sd]?|refs?|references|see(?: also)?|relate[sd](?: to)?|part of|issue';
const LINK = `\\b(${KEYWORD}):? +((?:${ISSUE})(?:(?:,? and |, *)(?:${ISSUE}))*)\\b`;
/** The link is a sentence of its own, so the text reads well without it. */
const LONE_LINK = new RegExp(`(?<=^|[.!] )(?:[-*] |This )?${LINK}(?:\\. ?|$)`, 'gim');
const TRAILER =
  /^(?:[a-z]+(?:-[a-z]+)+: |cc:? |--HG--|extra : |\(cherry picked from |\W*Generated (?:with|by) |\[(?:skip|ci)\b|#\s)/i;
const REVERTS = /^This reverts commit [^.]*\.?/gm;
const PASTED = /^(?: {4}|\t|>|\$ |!\[.*[\])]$|(?:In |Out)\[\d+\]|Example:| .*\S {4,}\S)/;
/** What follows such a line is about pasted code, and makes no sense without it. */
const DEMONSTRATION = /\n(?:examples?|before|after|output)(?: \w+)?:(?: \(.*)?\n[\s\S]*/i;
const ITEM = /^\s*(?:[-*+•]|\d+[.)])\s+|^(?=(?:New|Fixed|Added|Changed): )/;
/** Words for a cause, a purpose or a fault. */
export const REASON =
  /\b(?:because|reason|since|otherwise|so (?:that|we|it|the|you)|due to|in order to|to (?:be able|avoid|prevent|ensure|reduce|speed up)|previously|currently|no longer|any ?more|cause[sd]|fails|deprecated)\b/i;
/** As in "Deleted the cache", but not "Deleted items were lost". */
const DEED =
  /^also\b|^(?:this (?:commit|pr|patch|change) (?:also )?)?(?:add|remov|updat|mov|renam|separat|split|us|mak|chang|implement|refactor|replac|rewrit|modif[yi]|creat|introduc|clean|delet|improv|enhanc|bump|convert|adjust|adapt|new:)(?:e?[sd]|e)? (?!.*\b(?:is|are|was|were|could|did|had|would|not)\b)/i;
/** About the review or a run of the tests, and not about the change. */
const ASIDE =
  /^wip\b|\bas (?:per|suggested|requested)\b|\breview(?:er)?(?:'s)? (?:comments?|feedback)|^(?:verified|tested)\b|\btests? (?:now |still )?(?:pass|fail)(?:ed)?(?:[.:]|$| with)|\bfailures\b.*:$/i;

/** The links to issues, as in "Closes #412". A forge acts on these, so they are the one thing that is not made inert. */
export function findIssueLinks({ subject, body }: Message): string[] {
  return [...redactSecrets(`${subject}\n${body}`).matchAll(new RegExp(LINK, 'gi'))].flatMap((match) => {
    const [, keyword = '', issues = ''] = match;
    const isQualified = /(?:\bnot|n't|\bpartial?ly|\bmay|\bmight) $/i.test(
      match.input.slice(0, match.index).slice(-20),
    );
    const verb = !isQualified && /^(?:clos|fix|resolv)/i.test(keyword) ? 'Closes' : 'See';
    return (issues.match(new RegExp(ISSUE, 'g')) ?? []).map((issue) => `${verb} ${issue.replace(/^gh-/i, '#')}`);
  });
}

/** Without the "(closes #412)" at its end, which the draft says elsewhere. */
export function withoutLink(subject: string): string {
  return subject.replace(new RegExp(`(?:[,.] | \\()${LINK}\\)?\\.?$`, 'i'), '');
}

/** A paragraph is a reason unless it briefly reports a deed. A list is of deeds, unless it completes a reason. */
export function readBody(message: Message | undefined): { reasons: string[]; deeds: string[] } {
  const [reasons, deeds]: [string[], string[]] = [[], []];
  for (const [text = '', ...list] of message ? readBlocks(message) : []) {
    if (ASIDE.test(text.split('. ')[0] ?? '')) continue;
    const items = list.filter((item) => !ASIDE.test(item) && !/^https?:\S+$/.test(item)).map(describeParagraph);
    const isLeadIn = text.endsWith(':') && items.length > 0;
    // Dates or names mean nothing without the words that lead to them.
    if (isLeadIn && text.length < NARROWEST && list.every((item) => !/[a-z]{2} [a-z]/i.test(item))) {
      deeds.push(`${describeParagraph(text)} ${items.join('; ')}`);
      continue;
    }
    if (
      isLeadIn &&
      (/^why\b/i.test(text) || ![text, ...list].some((each) => DEED.test(each) || /changes:$/i.test(each)))
    ) {
      reasons.push(`${describeParagraph(text)}\n\n${bulletList(items)}`);
      continue;
    }
    // What a colon announced is left out, or told apart from it.
    const rest = text.replace(/(?:(?<=[.!?]) |^(?=.*\bfollowing\b))[^.!?]*:$/, '').replace(/:$/, '.');
    const isDeed = DEED.test(rest) && rest.length < WIDEST && !REASON.test(rest);
    const size = Buffer.byteLength(rest.replace(/https?:\S+/g, ''));
    const sentences = rest.split(/(?<=\.) (?=[A-Z])/);
    const isReport = sentences.length > 2 && sentences.filter((each) => DEED.test(each)).length * 2 > sentences.length;
    if (isReport) deeds.push(...sentences.map(describeParagraph));
    else if (size >= (isLeadIn ? NARROWEST : rest.endsWith('.') ? SHORTEST_SENTENCE : SHORTEST))
      (isDeed ? deeds : reasons).push(describeParagraph(rest));
    deeds.push(...items);
  }
  const kept = (reasons.length > 0 ? reasons : deeds.filter((deed) => REASON.test(deed))).slice(0, MOST_REASONS);
  return { reasons: kept, deeds: deeds.filter((deed) => !kept.includes(deed)).map((deed) => deed.replace(/\.$/, '')) };
}

/** Each paragraph with the items under it: no trailers, links to issues, pasted code, squashed messages or bot's report. */
function readBlocks({ body, title, request }: Message): string[][] {
  const isSquash = request !== undefined && /^\* .*\n\n[\s\S]*^\* /m.test(body);
  if (isSquash || /^updated-dependencies:|^commit \w{40}$/m.test(body)) return [];
  const own = redactSecrets(body)
    .replace(BREAKING_FOOTER, '')
    .replace(REVERTS, '')
    .replace(LONE_LINK, '')
    .replace(DEMONSTRATION, '');
  const blocks = [['']];
  let above = '';
  for (const { text, heading } of outlineOf(own)) {
    const block = blocks.at(-1) ?? [];
    const isItem = ITEM.test(text);
    const isPasted = !isItem && !(above && block.length > 1) && PASTED.test(text);
    const line = !/\p{L}/u.test(text) || heading || isPasted || TRAILER.test(text) ? '' : text.replace(ITEM, '').trim();
    if (line && isItem) block.push(line);
    else if (line && above) block.push(block.pop() + jointOf(above, line) + line);
    else if (line && !title.endsWith(line)) blocks.push([line]);
    above = title.endsWith(line) ? '' : line;
  }
  if (blocks.flat().length === 2) return [blocks.flat().slice(1)];
  // Several loose lines are the subjects of squashed commits.
  const loose = blocks.filter(([text = '']) => text.length < WIDEST && /[^.:!?]$/.test(text));
  return loose.length > 2 ? blocks.filter((block) => !loose.includes(block)) : blocks;
}

/** A line that is too short or too long to have been wrapped ends a sentence, with or without a full stop. */
function jointOf(above: string, line: string): string {
  if (/\w-$/.test(above)) return '';
  const isEnded =
    (above.length > WIDEST && !above.includes('://')) || (above.length < NARROWEST && /^[A-Z][a-z]+ /.test(line));
  return isEnded && /[\w)`]$/.test(above) ? '. ' : ' ';
}

/** One that is too long is cut after a sentence. */
export function describeParagraph(paragraph: string): string {
  // A link stays as text, and "owner/repo#7" in one piece.
  const text = oneLine(redactSecrets(paragraph))
    .replace(/(?<=^|[ (])\[([^[\]]+)\]\((https?:[^\s()]+)\)/g, '$1 ($2)')
    .replace(/(?<=^|[ (])[\w.-]+\/[\w.-]+#\d+/g, '`$&`');
  const end = text.lastIndexOf('. ', LONGEST);
  return inertProse(text.length > LONGEST && end > 0 ? text.slice(0, end + 1) : truncate(text, LONGEST));
}

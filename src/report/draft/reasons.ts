import { outlineOf } from '../../code/markdown.js';
import { redactSecrets } from '../../facts/secrets/index.js';
import { truncate } from '../../helpers/text.js';
import { inertProse, oneLine } from '../markdown.js';
import { BREAKING_FOOTER, type Message } from './messages.js';

/** A paragraph or list item of a commit's body, on one line of Markdown. */
export interface Block {
  text: string;
  isItem: boolean;
}

const LONGEST = 900;
const ISSUE = '(?:[\\w.-]+/[\\w.-]+)?#\\d+|(?:gh|GH)-\\d+|https://[\\w.-]+/[\\w./-]+/issues/\\d+';
const KEYWORD = 'close[sd]?|fix(?:e[sd])?|resolve[sd]?|refs?|references|see(?: also)?|relate[sd](?: to)?|part of';
const LINK = `\\b(${KEYWORD}):? +((?:${ISSUE})(?:(?:,? and |, *)(?:${ISSUE}))*)\\b`;
/** The link is a sentence of its own, so the text reads well without it. */
const LONE_LINK = new RegExp(`(?<=^|[.!] )(?:[-*] |This )?${LINK}(?:\\. ?|$)`, 'gim');
const TRAILER = /^(?:[a-z]+(?:-[a-z]+)+: |cc:? |\(cherry picked from |\W*Generated (?:with|by) |\[(?:skip|ci)\b|#\s)/i;
const REVERTS = /^This reverts commit [^.]*\.?/gm;
const PASTED = /^(?: {4}|\t|>|\$ |(?:In |Out)\[\d+\]|Example:)/;
/** What follows such a line is about pasted code, and makes no sense without it. */
const DEMONSTRATION = /\n(?:examples?|before|after|output)(?: \w+)?:(?: \(.*)?\n[\s\S]*/i;
const ITEM = /^\s*(?:[-*+•]|\d+[.)])\s+|^(?=(?:New|Fixed|Added|Changed): )/;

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

/** What the body says in words: no trailers, links to issues, pasted code or a bot's report. */
export function readBody({ body, title, request }: Message): Block[] {
  const isSquash = request !== undefined && /^\* .*\n\n[\s\S]*^\* /m.test(body);
  if (isSquash || /^updated-dependencies:/m.test(body)) return [];
  const own = redactSecrets(body)
    .replace(BREAKING_FOOTER, '')
    .replace(REVERTS, '')
    .replace(LONE_LINK, '')
    .replace(DEMONSTRATION, '');
  const blocks: Block[] = [];
  let open: Block | undefined;
  for (const { text, heading } of outlineOf(own)) {
    const isItem = ITEM.test(text);
    const isPasted = !isItem && !open?.isItem && PASTED.test(text);
    if (!/\p{L}/u.test(text) || heading || isPasted || TRAILER.test(text)) open = undefined;
    else if (open && !isItem) open.text += `${/\w-$/.test(open.text) ? '' : ' '}${text.trim()}`;
    else {
      open = { text: text.replace(ITEM, '').trim(), isItem };
      blocks.push(open);
    }
  }
  if (blocks[0] && title.endsWith(blocks[0].text)) blocks.shift();
  return blocks.map(({ text, isItem }, index) => {
    // What the colon announced was left out.
    const whole = blocks[index + 1]?.isItem ? text : text.replace(/(?<=[.!?]) [^.!?]*:$/, '').replace(/:$/, '.');
    return { text: describeParagraph(whole), isItem };
  });
}

/** One that is too long is cut after a sentence. */
export function describeParagraph(paragraph: string): string {
  const text = oneLine(redactSecrets(paragraph));
  const end = text.lastIndexOf('. ', LONGEST);
  return inertProse(text.length > LONGEST && end > 0 ? text.slice(0, end + 1) : truncate(text, LONGEST));
}

import { readGitmoji } from './gitmoji.js';

/** A commit message, taken apart. */
export interface Message {
  id: string;
  /** The first line, as written. */
  subject: string;
  /** From a Conventional Commits prefix or a gitmoji, in lower case. */
  type?: string | undefined;
  scope?: string | undefined;
  /** The subject without that prefix, and without its pull request. */
  title: string;
  /** As in `#12`. */
  request?: string | undefined;
  body: string;
  /** What the message itself declares to be breaking. */
  breaking: string[];
}

const TYPES =
  'feat feature fix bugfix hotfix security perf revert doc docs refactor deps test tests chore build ci style release'.split(
    ' ',
  );
const PREFIX = /^(\w+)(?: ?\(([^()]*)\))?(!)?: +(.+)/;
/** Such a footer runs to the next footer or the end of its paragraph. */
export const BREAKING_FOOTER = /^BREAKING[ -]CHANGES?:\s*(.+(?:\n(?![\w -]{1,30}: ).+)*)/gm;

export function readMessage({ id, message }: { id: string; message: string }): Message {
  // A subject that was wrapped goes on in lower case, with no blank line between. Some write code as ``x``.
  const [subject = '', ...rest] = message
    .trim()
    .replace(/(?<!`)``([^`]+)``(?!`)/g, '`$1`')
    .replace(/^(.*[a-z,])\r?\n(?=[a-z]+ .*\r?(?:\n\r?\n|$))/, '$1 ')
    .split(/\r?\n/);
  const body = rest.join('\n').trim();
  const gitmoji = readGitmoji(subject);
  const [, word = '', scope, bang, unprefixed = ''] = PREFIX.exec(gitmoji.text) ?? [];
  const type = TYPES.find((each) => each === word.toLowerCase());
  const [, title = '', request] = /^(.*?)(?: \((#\d+)\))?$/s.exec(type ? unprefixed : gitmoji.text) ?? [];
  const footers = Array.from(body.matchAll(BREAKING_FOOTER), ([, footer = '']) => footer);
  const breaking = footers.length === 0 && (bang || gitmoji.isBreaking) ? [title] : footers;
  return { id, subject, type: type ?? gitmoji.type, scope: type && scope, title, request, body, breaking };
}

/** Without each commit that was reverted, and its revert. Both lists are newest first, so a reverted revert undoes nothing. */
export function withoutReverted(messages: Message[]): Message[] {
  const undone = new Set<Message>();
  for (const [index, message] of messages.entries()) {
    if (undone.has(message) || !/revert|reapply/i.test(message.subject)) continue;
    const earlier = messages.slice(index + 1).filter((each) => !undone.has(each));
    const ids = Array.from(message.body.matchAll(/\b(?:reverts commit|refs:) ([\da-f]{7,})/gi), ([, id = '']) => id);
    const byId = earlier.filter((each) => ids.some((id) => each.id.startsWith(id)));
    // A rebase gives the reverted commit another id.
    const targets = byId.length > 0 ? byId : earlier.filter((each) => quotes(message, each)).slice(0, 1);
    for (const each of targets) undone.add(each).add(message);
  }
  return messages.filter((message) => !undone.has(message));
}

function quotes(revert: Message, { subject, title }: Message): boolean {
  const reapplied = /^Reapply (".*")/.exec(revert.title)?.[1];
  if (reapplied) return title === `Revert ${reapplied}`;
  const quoted = revert.title.replace(/^revert:? /i, '').replace(/^"(.*)"$/, '$1');
  const isRevert = revert.type === 'revert' || quoted !== revert.title;
  return isRevert && [subject, title, subject.replace(/ \(#\d+\)$/, '')].includes(quoted);
}

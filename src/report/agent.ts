import { ALLOW_COMMENT } from '../helpers/hunks.js';
import { counted, shortList, truncate } from '../helpers/text.js';
import type { Finding } from '../model/finding.js';
import { placeOf } from './findings.js';
import { inert } from './terminal-text.js';

/** Together they stay under the 10,000 characters that Claude Code keeps. */
const MOST_FINDINGS = 8;
const LONGEST_LINE = 380;

/** Whether a finding may stand is for the user to decide. */
const WAYS_AROUND = ['change-facts allow', ALLOW_COMMENT, '--no-verify'];

/** What sends an agent back: for each finding its place, what follows from it, and what to do. */
export function renderForAgent(findings: Finding[], command = 'change-facts'): string {
  const more = findings.length - MOST_FINDINGS;
  return [
    `change-facts found ${counted(findings.length, 'problem')} in the work on this branch:`,
    ...findings.slice(0, MOST_FINDINGS).flatMap(describe),
    ...(more > 0 ? [`- ${more} more: ${command} --branch --worktree --json lists them`] : []),
    'Mend what your work caused before you finish. If a finding is intended, is not yours, or needs a secret revoked or history rewritten, ask the user.',
  ].join('\n');
}

function describe(finding: Finding): string[] {
  const { code, message, help, related = [] } = finding;
  const remedy = help.split(/(?<=\.) /).filter((sentence) => !WAYS_AROUND.some((way) => sentence.includes(way)));
  const details = [shortList(related.map(placeOf), 10), remedy.join(' ')].filter(Boolean).map((line) => `  ${line}`);
  const first = `- ${[placeOf(finding), message, code].filter(Boolean).join('  ')}`;
  return [first, ...details].map((line) => truncate(inert(line), LONGEST_LINE));
}

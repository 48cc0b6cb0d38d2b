import type { Finding } from '../model/finding.js';
import { counted } from '../model/text.js';
import { paintWith } from './terminal-text.js';

/** The last lines of a blocked push: why, and how to proceed. */
export function renderBlocked(findings: Finding[], command: string, colour: boolean): string {
  const errors = findings.filter((finding) => finding.level === 'error').length;
  const warnings = findings.length - errors;
  const causes = [errors && counted(errors, 'error'), warnings && counted(warnings, 'warning')].filter(Boolean);
  const verdict = paintWith(colour).red(`Push blocked by ${causes.join(' and ')}.`);
  const which = findings.length === 1 ? 'If it is intended' : 'For each one that is intended, with its id';
  return `\n${verdict} ${which}: ${command} allow ${findings[0]?.id} --why "…"\nTo skip the check once: git push --no-verify\n`;
}

/** The last line of a commit with an error. A further commit would leave the fault in history. */
export function renderNotStopped(colour: boolean): string {
  return `\n${paintWith(colour).red('This does not stop the commit.')} Mend it, then: git commit --amend\n`;
}

export function renderUnchecked(colour: boolean): string {
  const verdict = paintWith(colour).red('Push blocked: it could not be checked in full, and "strict" is set.');
  return `${verdict} To skip the check once: git push --no-verify\n`;
}

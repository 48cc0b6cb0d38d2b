import { counted, shellWord, shortList } from '../helpers/text.js';
import type { Finding } from '../model/finding.js';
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
  return `\n${paintWith(colour).red('This does not stop the commit.')} Mend it, stage that, then: git commit --amend\n`;
}

export function renderUnchecked(colour: boolean): string {
  const verdict = paintWith(colour).red('Push blocked: it could not be checked in full, and "strict" is set.');
  return `${verdict} To skip the check once: git push --no-verify\n`;
}

/** What config that the pushed commits lack did to the push, and the findings that it let through. */
export function renderUncommittedConfig(effect: 'passes' | 'blocks' | 'hides', findings: Finding[]): string {
  const did = { passes: 'lets this push pass', blocks: 'blocks this push', hides: 'hides findings' }[effect];
  const which = shortList(findings.map(({ code, path }) => (path ? `${code} in ${path}` : code)));
  return `uncommitted config ${did}${which && ` (${which})`}. CI and your team do not have it: commit it on this branch, or take it back.`;
}

/** Why a push was blocked by a commit that had been published before. */
export function renderDoubtedRemote(remote: string | undefined): string {
  const remedy = remote ? ` If it has them, run: git fetch --prune ${shellWord(remote)}` : '';
  return `commits that were published before were scanned too, as this remote may lack them.${remedy}`;
}

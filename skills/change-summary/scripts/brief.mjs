import { readFileSync } from 'node:fs';

const MOST_OF_RULE = 3;
/** Every draft says what these notes say. */
const IN_EVERY_DRAFT = ['TESTS_NOT_CHANGED', 'LOCKFILE_CHANGED', 'MIGRATION_CHANGED'];
/** The hashes in a draft's closing line serve only to refresh a saved file, and an agent would have to copy them. */
const HASHES = /^(<!-- change-facts as=\w+&fingerprint=\w+)&text=\w+(\S*?)&lines=\w* -->$/m;
/** A template's comment that has none of these only prompts for what its heading says already. */
const BINDING =
  /\b(AI|LLMs?|agents?|must|should|required?|do not|don't|never|closed|rejected|remove|delete|breaking|title)\b/i;

/** Of a change of more than so many files, all that the skill has an agent read is a quarter of the diff. */
export const MANY_FILES = 50;
const DEFAULT_BUDGET = 8000;
/** Enough for a few hunks and the list of the others. */
const LEAST_BUDGET = 1500;
/** For the line that names the budget, and for the verdict of the check. */
const RESERVE = 100;

/**
 * What an agent reads first: each rule's findings with the checklist's advice, and then the draft.
 * With the size of a large change's diff, it also says how much of that to read.
 */
export function briefOf(facts, draft, diffSize = Infinity) {
  const head = describeFindings(facts, draft);
  const body = withoutPrompts(draft).replace(HASHES, '$1$2 -->');
  const room = Math.floor(diffSize / 4) - readOwn('SKILL.md').length - head.length - body.length - RESERVE;
  const lead = head + (room < DEFAULT_BUDGET ? `In step 2, add --budget ${Math.max(LEAST_BUDGET, room)}\n` : '');
  return lead ? `${lead}Draft:\n${body}` : body;
}

/** A prompt stays in a section that is still empty, and so does a mark for a program, such as `BEGIN NOTES`. */
function withoutPrompts(draft) {
  const comment = /^<!--.*?-->\n*/gms;
  const isPrompt = (text) => /[a-z] [a-z]+ [a-z]/.test(text) && !BINDING.test(text);
  const isEmpty = (section) => /^#.*\s*$/.test(section.replace(comment, ''));
  const trim = (section) => section.replace(comment, (text) => (isPrompt(text) ? '' : text));
  return draft
    .split(/^(?=#+ )/m)
    .map((section) => (isEmpty(section) ? section : trim(section)))
    .join('');
}

function describeFindings({ warnings, skipped }, draft) {
  const findings = warnings.filter(({ level, code }) => level !== 'note' || !IN_EVERY_DRAFT.includes(code));
  const rules = [...new Set(findings.map(({ code }) => code))].map((code) => {
    const group = findings.filter((finding) => finding.code === code);
    return [...describeRule(group, draft), ...adviceOn(code)];
  });
  const gaps = draft.includes('Not examined: ') ? [] : [...new Set(skipped.map(({ check }) => check))];
  const lines = [...rules.flat(), ...(gaps.length > 0 ? [`Not examined: ${gaps.join(', ')}`] : [])];
  return lines.map((line) => `${line.replace(/[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu, ' ')}\n`).join('');
}

/** The checklist's advice takes the place of a warning's own, unless that names a command. */
function describeRule(group, draft) {
  const [{ level, code, help }] = group;
  if (level !== 'error' && draft.split(`(${code})`).length > group.length) return [`${level} ${code}: see the draft`];
  const placeOf = ({ path, line }) => [path, line].filter(Boolean).join(':');
  const lines = group.slice(0, MOST_OF_RULE).map((finding) => {
    const related = (finding.related ?? []).slice(0, MOST_OF_RULE).map(placeOf).join(', ');
    return [`${finding.level} ${code}`, placeOf(finding), finding.message, related].filter(Boolean).join('  ');
  });
  const more = group.length - lines.length;
  return [
    ...lines,
    ...(more > 0 ? [`and ${more} more; without --brief, all are listed`] : []),
    ...(level === 'error' || help.includes('`') ? [help] : []),
  ];
}

function adviceOn(code) {
  const checklist = readOwn('references/review-checklist.md');
  const sections = checklist.split(/^## /m).map((section) => section.split(/\r?\n/).filter(Boolean));
  return sections.find(([title]) => title === code)?.slice(1) ?? [];
}

function readOwn(path) {
  return readFileSync(new URL(`../${path}`, import.meta.url), 'utf8');
}

import { nameOf } from '../../helpers/paths.js';
import type { Analysis } from '../../model/analysis.js';
import type { Finding, RuleCode } from '../../model/finding.js';
import { capped, codeList, MARKDOWN } from '../style.js';

const MOST = 6;
/** As in Java, where the folders repeat the package. */
const LONG_PATH = 60;
/** Other parts of the draft say these. */
const TOLD_ELSEWHERE: RuleCode[] = ['API_BREAKING', 'TESTS_NOT_CHANGED', 'LOCKFILE_CHANGED', 'MIGRATION_CHANGED'];
/** A CHECK_WEAKENED note is a new allowance, which only a reviewer can question. */
const NOTES_FOR_REVIEWERS: RuleCode[] = ['TEAM_RULE', 'CHECK_WEAKENED'];

/** What a reviewer should look at: findings, the team's checklists, and who owns the files. */
export function describeAttention({ report, evidence }: Analysis): string[] {
  const { warnings, owners, migrations } = report.facts;
  const breakingSteps = new Set(migrations.filter((step) => step.breaking).map((step) => `${step.path}:${step.line}`));
  const findings = warnings.filter(
    ({ code, level, path, line }) =>
      !TOLD_ELSEWHERE.includes(code) &&
      (level !== 'note' || NOTES_FOR_REVIEWERS.includes(code)) &&
      !(code === 'MIGRATION_RISK' && breakingSteps.has(`${path}:${line}`)),
  );
  const checklists = [...new Set(evidence.team.flatMap(({ checklist }) => checklist ?? []))].map(
    (checklist) => `Checklist for this change: ${MARKDOWN.code(checklist)}`,
  );
  const names = owners.map(({ owner }) => owner);
  return [
    ...capped(findings.filter(({ level }) => level !== 'note').map(describeFinding), MOST, 'findings'),
    ...capped(findings.filter(({ level }) => level === 'note').map(describeFinding), MOST, 'notes'),
    ...checklists,
    ...(names.length > 0 ? [`Owners: ${codeList(MARKDOWN, names, MOST)}`] : []),
  ];
}

function describeFinding({ code, level, message, path, line, related = [] }: Finding): string {
  const place = path === undefined ? '' : `${MARKDOWN.code(line ? `${path}:${line}` : path)}: `;
  const uses = related.map(
    (location) => `${location.path.length > LONG_PATH ? nameOf(location.path) : location.path}:${location.line}`,
  );
  const see = uses.length > 0 ? `; see ${codeList(MARKDOWN, uses)}` : '';
  return `${level === 'error' ? '**Error:** ' : ''}${place}${MARKDOWN.prose(message)}${see} (${code})`;
}

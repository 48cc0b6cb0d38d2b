import { ALLOW_COMMENT, addedLines } from '../helpers/hunks.js';
import { lazy } from '../helpers/lazy.js';
import { compareText } from '../helpers/text.js';
import type { Config, FailOn } from '../model/config.js';
import type { Evidence } from '../model/evidence.js';
import { type Finding, LEVELS, RULE_CODES, type RuleCode } from '../model/finding.js';
import { RULES } from '../rules/index.js';
import { findingId, type Problem } from '../rules/rule.js';

/** Runs the rules, and applies the config's levels and allowances. The most severe findings come first. */
export function judge(evidence: Evidence, config: Config, codes: readonly RuleCode[] = RULE_CODES): Finding[] {
  const allowed = new Set(config.allow.map(({ id }) => id.toLowerCase()));
  const allowedLines = lazy(() => linesWithAllowComment(evidence));
  // A finding in one commit of several has that commit's line numbers, and its scanner read the comment there.
  const hasAllowComment = ({ path, line, commit }: Finding) => !commit && line && allowedLines().has(`${path}:${line}`);

  function findingsOf(code: RuleCode): Finding[] {
    const setting = config.rules[code];
    const isAboutChecks = code === 'CHECK_WEAKENED';
    if (setting === 'off' && !isAboutChecks) return [];
    const isAllowed = ({ path, identity }: Problem) => allowed.size > 0 && allowed.has(findingId(code, path, identity));
    return RULES[code].check(evidence, isAllowed).flatMap(({ isFinal, ...problem }) => {
      if (isFinal) return toFinding(code, problem);
      if (setting === 'off') return [];
      // The note about an allowance stays a note, and no allowance hides it.
      if (isAboutChecks && problem.level === 'note') return toFinding(code, problem);
      const finding = toFinding(code, { ...problem, level: setting ?? problem.level });
      return allowed.has(finding.id) || hasAllowComment(finding) ? [] : finding;
    });
  }

  return codes.flatMap(findingsOf).sort(bySeverity);
}

/** The findings that fail a gate. */
export function blocking(findings: Finding[], failOn: FailOn): Finding[] {
  if (failOn === 'never') return [];
  return findings.filter((finding) => LEVELS.indexOf(finding.level) <= LEVELS.indexOf(failOn));
}

function toFinding(code: RuleCode, { identity, message, level, help, ...place }: Problem): Finding {
  const id = findingId(code, place.path, identity);
  const given = Object.entries(place).filter(([, value]) => value !== undefined);
  return { code, message, level, help, id, ...Object.fromEntries(given) };
}

function linesWithAllowComment({ files }: Evidence): Set<string> {
  return new Set(
    files.flatMap((file) =>
      addedLines(file)
        .filter((line) => line.text.includes(ALLOW_COMMENT))
        .map((line) => `${file.path}:${line.number}`),
    ),
  );
}

function bySeverity(a: Finding, b: Finding): number {
  return (
    LEVELS.indexOf(a.level) - LEVELS.indexOf(b.level) ||
    RULE_CODES.indexOf(a.code) - RULE_CODES.indexOf(b.code) ||
    compareText(a.path ?? '', b.path ?? '') ||
    (a.line ?? 0) - (b.line ?? 0)
  );
}

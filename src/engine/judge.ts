import type { Config, FailOn } from '../model/config.js';
import type { Evidence } from '../model/evidence.js';
import { type Finding, LEVELS, RULE_CODES, type RuleCode } from '../model/finding.js';
import { ALLOW_COMMENT, addedLines } from '../model/hunks.js';
import { lazy } from '../model/lazy.js';
import { compareText } from '../model/text.js';
import { hashOf } from '../package/hash.js';
import { RULES } from '../rules/index.js';
import type { Problem } from '../rules/rule.js';

/** Runs the rules, and applies the config's levels and allowances. The most severe findings come first. */
export function judge(evidence: Evidence, config: Config, codes: readonly RuleCode[] = RULE_CODES): Finding[] {
  const allowed = new Set(config.allow.map(({ id }) => id.toLowerCase()));
  const allowedLines = lazy(() => linesWithAllowComment(evidence));
  // A finding in one commit of several has that commit's line numbers, and its scanner read the comment there.
  const hasAllowComment = ({ path, line, commit }: Finding) => !commit && line && allowedLines().has(`${path}:${line}`);

  return codes
    .flatMap((code) => {
      const level = config.rules[code];
      if (level === 'off') return [];
      return RULES[code]
        .check(evidence)
        .map((problem) => toFinding(code, { ...problem, level: level ?? problem.level }));
    })
    .filter((finding) => !allowed.has(finding.id) && !hasAllowComment(finding))
    .sort(bySeverity);
}

/** The findings that fail a gate. */
export function blocking(findings: Finding[], failOn: FailOn): Finding[] {
  if (failOn === 'never') return [];
  return findings.filter((finding) => LEVELS.indexOf(finding.level) <= LEVELS.indexOf(failOn));
}

function toFinding(code: RuleCode, { identity, message, level, help, ...place }: Problem): Finding {
  const id = hashOf(code, place.path ?? '', identity).slice(0, 8);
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

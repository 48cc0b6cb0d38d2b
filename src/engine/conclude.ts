import { maskTokens, type SecretScanner } from '../facts/secrets/index.js';
import type { Analysis } from '../model/analysis.js';
import type { Change } from '../model/change.js';
import type { ClassifiedFile } from '../model/evidence.js';
import type { RuleCode } from '../model/finding.js';
import type { Collected } from './collectors.js';
import type { Gathering } from './gather.js';
import { judge } from './judge.js';
import { buildReport } from './report.js';

export interface Material {
  change: Change;
  /** Every changed file; `gathering.files` lacks the ignored ones. */
  files: ClassifiedFile[];
  gathering: Gathering;
  collected: Collected;
  scanner: SecretScanner;
  isIgnored(path: string): boolean;
  rules?: readonly RuleCode[] | undefined;
}

/** The last step for every source: judge the evidence and write the report. */
export function conclude({ change, files, gathering, collected, scanner, isIgnored, rules }: Material): Analysis {
  const { config } = gathering;
  const isJudged = ({ path }: { path?: string }) => !path || !isIgnored(path);
  const evidence = {
    ...collected,
    files: gathering.files,
    publications: change.publications.filter(isJudged),
    secrets: scanner.hits(change.publications).filter(isJudged),
  };
  const warnings = judge(evidence, config, rules);
  const skipped = change.skipped.concat(gathering.skipped).filter(isJudged);
  const report = buildReport({ source: change.source, files, evidence, warnings, skipped });
  // A token can stand in a file's name.
  report.facts = maskTokens(report.facts);
  return { report, evidence, config, repository: change.repository };
}

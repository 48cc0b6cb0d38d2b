import type { Analysis } from '../../model/analysis.js';
import { brokenPublicExports } from '../../model/public-exports.js';
import type { Facts } from '../../model/report.js';
import { capped, type Style } from '../style.js';
import { describeOperations } from './contracts.js';
import { type BrokenExport, describeBrokenExports } from './exports.js';

/** What can break a client, a running deployment or an importer. Each kind keeps up to `most` lines. */
export function describeBreaking(facts: Facts, exports: BrokenExport[], style: Style, most: number): string[] {
  const apiLines = describeOperations(
    facts.api.filter((change) => change.breaking),
    style,
  );
  const migrationLines = facts.migrations
    .filter((step) => step.breaking)
    .map((step) => `Migration ${style.prose(step.message)} (${style.code(`${step.path}:${step.line}`)})`);
  const exportLines = describeBrokenExports(exports, style);
  return [
    ...capped(apiLines, most, 'in the API'),
    ...capped(migrationLines, most, 'in migrations'),
    ...capped(exportLines, most, 'in exports'),
  ];
}

/** A summary calls an export breaking only where the suggested subject would be marked so. */
export function exportsToAnnounce({ report, evidence }: Analysis): BrokenExport[] {
  return report.facts.suggestion?.breaking === false ? [] : brokenPublicExports(evidence);
}

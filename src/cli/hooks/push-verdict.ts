import { findConfigIn, readConfig } from '../../config/load.js';
import { findLoosenings } from '../../config/loosenings.js';
import { blocking } from '../../engine/judge.js';
import type { Location } from '../../git/locate.js';
import { commitTree } from '../../git/trees.js';
import type { Analysis } from '../../model/analysis.js';
import type { Skipped } from '../../model/change.js';
import type { Config } from '../../model/config.js';
import type { Finding } from '../../model/finding.js';
import { renderUncommittedConfig } from '../../report/verdict.js';

/** A finding about the config is shown although it is allowed, but then it does not block. */
export function blockersOf(findings: Finding[], { failOn, allow }: Config): Finding[] {
  return blocking(findings, failOn).filter(({ id }) => !allow.some((entry) => entry.id.toLowerCase() === id));
}

/** The checks that can raise an error by default. */
export function isGapInGate({ check }: Skipped): boolean {
  return check === 'secrets' || check === 'conflicts' || check === 'push';
}

/** The gate obeys the work tree's config, and CI the committed one. Gives a line where they would disagree. */
export async function compareWithCommittedConfig(
  { git, blobs }: Location,
  analysis: Analysis,
  analyzeWith: (config: Config) => Promise<Analysis>,
): Promise<string> {
  const tree = commitTree(git, blobs, analysis.report.source.head ?? 'HEAD');
  const { config: committed } = await readConfig(await findConfigIn(tree));
  const isLooser = findLoosenings(committed, analysis.config).length > 0;
  const isStricter = findLoosenings(analysis.config, committed).length > 0;
  if (!isLooser && !(isStricter && isBlocked(analysis))) return '';

  const other = await analyzeWith(committed);
  const shown = new Set(analysis.report.facts.warnings.map(({ id }) => id));
  const blockers = blockersOf(other.report.facts.warnings, committed);
  const hidden = other.report.facts.warnings.filter(({ id, level }) => level !== 'note' && !shown.has(id));
  if (isBlocked(other) && !isBlocked(analysis)) return renderUncommittedConfig('passes', blockers);
  if (isBlocked(analysis) && !isBlocked(other)) return renderUncommittedConfig('blocks', []);
  return hidden.length > 0 ? renderUncommittedConfig('hides', hidden) : '';
}

function isBlocked({ report: { facts }, config }: Analysis): boolean {
  return blockersOf(facts.warnings, config).length > 0 || (config.strict && facts.skipped.some(isGapInGate));
}

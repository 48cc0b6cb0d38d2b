import type { Analysis } from '../../model/analysis.js';
import { ChangeFactsError } from '../../model/errors.js';
import { groupBy } from '../../model/groups.js';
import { brokenPublicExports } from '../../model/public-exports.js';
import { bulletList } from '../markdown.js';
import { MARKDOWN } from '../style.js';
import { describeBreaking } from './breaking.js';
import { describeContracts } from './contracts.js';
import { describeDependencies } from './dependencies.js';
import { describeEntries, readEntry, SECTION_TITLES } from './release-entries.js';
import { seal } from './seal.js';
import { describeSkipped } from './verification.js';

const MOST = 30;

/** Release notes: what breaks, whether or not a commit said so, and then the commits by type. */
export async function draftRelease(analysis: Analysis): Promise<string> {
  const { facts, source } = analysis.report;
  if (!analysis.repository || source.kind === 'staged' || source.kind === 'worktree') {
    throw new ChangeFactsError('USAGE', 'Release notes are made from commits: add --range A..B or --branch.');
  }
  const entries = (await analysis.repository.commits()).map(readEntry).reverse();
  const bySection = groupBy(entries, (entry) => entry.section);
  const breaking = [
    ...describeBreaking(facts, brokenPublicExports(analysis.evidence), MARKDOWN, MOST),
    ...entries.flatMap((entry) => entry.breaking),
  ];
  const sections: [string, string[]][] = [
    ['Breaking changes', breaking],
    ...SECTION_TITLES.map((title): [string, string[]] => [title, describeEntries(bySection.get(title) ?? [])]),
    ['API and database', describeContracts(facts, MARKDOWN, MOST)],
    ['Dependency versions', describeDependencies(analysis, MARKDOWN, MOST)],
    ['Not verified', describeSkipped(facts.skipped)],
  ];
  const markdown = sections
    .filter(([, lines]) => lines.length > 0)
    .map(([title, lines]) => `## ${title}\n\n${bulletList(lines)}`)
    .join('\n\n');
  return seal(markdown, 'release', source.fingerprint, breaking.slice(0, 1));
}

import { groupBy } from '../../helpers/groups.js';
import type { Analysis } from '../../model/analysis.js';
import { ChangeFactsError } from '../../model/errors.js';
import type { Topic } from '../../model/highlights.js';
import { describeChange } from '../highlights/index.js';
import { bulletList } from '../markdown.js';
import { MARKDOWN } from '../style.js';
import { readMessage, withoutReverted } from './messages.js';
import { describeEntries, entryOf, SECTION_TITLES } from './release-entries.js';
import { seal } from './seal.js';
import { describeSkipped } from './verification.js';

const MOST = 30;
const INTERFACES: Topic[] = ['api', 'route', 'command', 'flag', 'contract'];

/** Release notes: what breaks, whether or not a commit said so, and then the commits by type. */
export async function draftRelease({ report, evidence, repository }: Analysis): Promise<string> {
  const { facts, source } = report;
  if (!repository || source.kind === 'staged' || source.kind === 'worktree') {
    throw new ChangeFactsError('USAGE', 'Release notes are made from commits: add --range A..B or --branch.');
  }
  const messages = withoutReverted((await repository.commits()).map(readMessage));
  const entries = messages.map(entryOf).reverse();
  const bySection = groupBy(entries, (entry) => entry.section);
  const account = describeChange(evidence.highlights, MARKDOWN, MOST);
  const changesTo = (topics: Topic[]) =>
    describeChange(
      evidence.highlights.filter(({ topic }) => topics.includes(topic)),
      MARKDOWN,
      MOST,
    ).changes;
  const breaking = [...account.breaking, ...entries.flatMap((entry) => entry.breaking)];
  const sections: [string, string[]][] = [
    ['Breaking changes', breaking],
    ...SECTION_TITLES.map((title): [string, string[]] => [title, describeEntries(bySection.get(title) ?? [])]),
    ['Interfaces', changesTo(INTERFACES)],
    ['To deploy', account.deploy],
    ['Dependency versions', changesTo(['dependency'])],
    ['Not verified', describeSkipped(facts.skipped)],
  ];
  const markdown = sections
    .filter(([, lines]) => lines.length > 0)
    .map(([title, lines]) => `## ${title}\n\n${bulletList(lines)}`)
    .join('\n\n');
  return seal(markdown, 'release', source.fingerprint, breaking.slice(0, 1));
}

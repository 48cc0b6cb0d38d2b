import { lastPart } from '../../code/words.js';
import { groupBy } from '../../helpers/groups.js';
import { folderOf } from '../../helpers/paths.js';
import type { DetailedHighlight } from '../../model/highlights.js';
import { describeBreach } from '../../rules/wording/breach.js';
import { isRenamedInPlace } from './files.js';
import type { Group } from './voice.js';

/** Those that share a sentence: the settings of files that changed alike, and others that have the same key. */
export function groupHighlights(highlights: DetailedHighlight[]): Group[] {
  const settings = highlights.filter(({ topic }) => topic === 'setting');
  const changesIn = new Map(
    Array.from(
      groupBy(settings, ({ path }) => path),
      ([path, group]) => [path, group.map(keyOfDeed).sort().join('\n')],
    ),
  );
  const keyOf = (each: DetailedHighlight) => (each.topic === 'setting' ? changesIn.get(each.path) : groupKeyOf(each));
  return [...groupBy(highlights, (highlight) => keyOf(highlight) ?? highlight).values()];
}

function keyOfDeed({ topic, action, subject, before, after, inList }: DetailedHighlight): string {
  return [topic, action, topic === 'setting' && subject, before, after, inList].join('\0');
}

/** Undefined for one that has a sentence of its own. */
function groupKeyOf(highlight: DetailedHighlight): string | undefined {
  const { topic, action, path, reason, major, purpose, gained, breach, before, breaking, required } = highlight;
  if (topic === 'migration') return `${topic} ${path}`;
  if (topic === 'edit' && !highlight.count) return keyOfDeed(highlight);
  if (topic === 'api' && action === 'changed') return `${topic} ${reason}`;
  if (topic === 'image' || topic === 'runtime') return `${topic} ${action} ${highlight.subject}`;
  if (['edit', 'changelog', 'comment', 'version'].includes(topic)) return undefined;
  if (action === 'changed' && breach) return describeBreach(breach);
  if (action === 'renamed' && highlight.kind && !breaking)
    return `${lastPart(before ?? '')} ${lastPart(highlight.subject)}`;
  if (action === 'renamed' || major || (purpose && topic !== 'heading')) return undefined;
  if (action === 'changed' && gained && !before)
    return `uses ${highlight.kind} ${highlight.isProse} ${gained} ${highlight.lost}`;
  if (action === 'changed' && topic !== 'dependency' && (topic === 'heading' || before)) return undefined;
  const place =
    action === 'moved' || (breaking && topic === 'export') || (topic === 'heading' && action === 'removed') ? path : '';
  if (topic === 'export' || topic === 'symbol') return `definition ${action} ${place} ${breach?.type === 'unexported'}`;
  if (topic === 'file' && action === 'moved') return `move ${folderOf(path ?? '')} ${isRenamedInPlace(highlight)}`;
  if (topic === 'file') return `file ${action} ${highlight.translation} ${highlight.isExecutable}`;
  return `${topic === 'api' ? 'route' : topic} ${action} ${place} ${required}`;
}

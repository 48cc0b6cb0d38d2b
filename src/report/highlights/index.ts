import { groupBy } from '../../model/groups.js';
import type { DetailedHighlight, Topic } from '../../model/highlights.js';
import { capped, type Style } from '../style.js';
import { describeGroup, groupKeyOf } from './sentences.js';

/** A change in words: one sentence a line, most important first. No highlight is in two parts. */
export interface Account {
  breaking: string[];
  changes: string[];
  deploy: string[];
}

const DEPLOYED: Topic[] = ['variable', 'migration', 'image', 'runtime'];

/** Each part keeps up to `most` lines, and counts the rest. */
export function describeChange(highlights: DetailedHighlight[], style: Style, most = 10): Account {
  const told = highlights.filter(({ minor }) => !minor);
  const parts = groupBy(told, ({ breaking, topic }): keyof Account =>
    breaking ? 'breaking' : DEPLOYED.includes(topic) ? 'deploy' : 'changes',
  );
  const linesOf = (part: keyof Account, plural: string) =>
    capped(describeHighlights(parts.get(part) ?? [], style), most, plural);
  return {
    breaking: linesOf('breaking', 'breaking changes'),
    changes: linesOf('changes', 'changes'),
    deploy: linesOf('deploy', 'steps'),
  };
}

/** A sentence for each highlight. Those that are alike share one, as in "Adds `a`, `b`", in the place of the first. */
export function describeHighlights(highlights: DetailedHighlight[], style: Style): string[] {
  const groups = groupBy(highlights, (highlight) => groupKeyOf(highlight) ?? highlight);
  return [...new Set(Array.from(groups.values(), (group) => describeGroup(group, style)))];
}

import { lastPart } from '../../code/words.js';
import { nameOf } from '../../helpers/paths.js';
import type { DetailedHighlight } from '../../model/highlights.js';

export type Wordings = (
  first: DetailedHighlight,
  alike: DetailedHighlight[],
  all: DetailedHighlight[],
) => (string | false | undefined)[];

/** Such a title is a case, or says what did not change. */
export const NO_NEWS =
  /^(?:GET|POST|PUT|PATCH|DELETE|regression|issue|be|with|without) |[$#]\{|%[sd]|\b(?:still|legacy|unchanged|continues? to|as before|backwards? compat)/;
const MAVEN_GROUP = /^[\w-]+\.[\w.-]+:/;

/** "a, b and c", then ever fewer of them. */
export function listsOf(names: string[]): string[] {
  const [a, b, c] = names;
  return [names.length === 3 && `${a}, ${b} and ${c}`, b && `${a} and ${b}`, a].flatMap((list) => list || []);
}

export function placesOf(highlight: DetailedHighlight): string[] {
  const label = labelOf(highlight);
  return highlight.path?.endsWith(label) ? [label, nameOf(label)] : [label, lastPart(label)];
}

export function labelOf({ topic, subject, path = '' }: DetailedHighlight): string {
  if (topic === 'dependency') return subject.replace(MAVEN_GROUP, '');
  const file = /^(?:index|mod|main|__init__)\./.test(nameOf(path)) ? path : nameOf(path);
  return subject === path
    ? file
    : subject.replace(/^(?:.*\.)?(\w+)\.\1$/, "$1's constructor").replace(/^default(?:\.|$)/, '') || file;
}

import { groupBy } from '../../helpers/groups.js';
import { nameOf } from '../../helpers/paths.js';
import type { Action, DetailedHighlight } from '../../model/highlights.js';
import type { Style } from '../style.js';

export type Group = [DetailedHighlight, ...DetailedHighlight[]];

/** A style that also knows how to name a highlight's subject without ambiguity. */
export interface Voice extends Style {
  name(highlight: DetailedHighlight): string;
  /** By its name alone, where that is clear. */
  file(path: string | undefined): string;
}

export const MOST_NAMES = 6;
export const MOST_QUOTES = 4;

export const VERBS: Record<Action, string> = {
  added: 'Adds',
  removed: 'Removes',
  changed: 'Edits',
  renamed: 'Renames',
  moved: 'Moves',
  tidied: 'Changes only comments or formatting in',
};

/** Names that say nothing without their file. */
const GENERIC = ['', 'New', 'Props', 'handler', 'init', 'main', 'run', 'data'];
/** Files that every folder or package has. */
const EVERYWHERE = /^(?:index|mod|__init__|package|Cargo|pom|pyproject|README)\.\w+$/;
const SHORT_PATH = 40;

/** A name that two files have among `highlights` comes with its path. */
export function voiceFor(highlights: DetailedHighlight[], style: Style): Voice {
  const isFile = ({ subject, path = '' }: DetailedHighlight) => subject === path || subject === nameOf(path);
  const labelOf = (each: DetailedHighlight) => (isFile(each) ? nameOf(each.subject) : shortName(each.subject));
  const pathsOf = new Map(
    Array.from(groupBy(highlights, labelOf), ([label, group]) => [label, new Set(group.map(({ path }) => path))]),
  );
  function name(highlight: DetailedHighlight): string {
    const { topic, subject, path = '', gained } = highlight;
    if (topic === 'file' ? !gained && path.length <= SHORT_PATH : !['export', 'symbol', 'edit'].includes(topic))
      return style.code(subject);
    const label = labelOf(highlight);
    const isClear = pathsOf.get(label)?.size === 1 && !GENERIC.includes(label) && !EVERYWHERE.test(label);
    const [owner = '', member] = label.split('.');
    if (isClear) return owner === member ? `${style.code(owner)}'s constructor` : style.code(label);
    return isFile(highlight) || !label
      ? style.code(path)
      : `${style.code(label)} (${path.length > SHORT_PATH ? file(path) : style.code(path)})`;
  }
  const namesakes = groupBy(new Set(highlights.flatMap(({ path }) => path ?? [])), nameOf);
  function file(path = ''): string {
    const isClear = namesakes.get(nameOf(path))?.length === 1 && !EVERYWHERE.test(nameOf(path));
    return style.code(isClear ? nameOf(path) : path);
  }
  return { ...style, name, file };
}

/** Where in it the edit was made, for a definition or file of which nothing else is known. */
export function aroundOf([{ action, around }, other]: Group, { code }: Style): string {
  return around && !other && action === 'changed' ? `, around ${code(around)}` : '';
}

/** Without the namespaces around its owner. A nameless default export lends its members no prefix. */
export function shortName(name: string): string {
  return name
    .replace(/^default(?:\.|$)/, '')
    .split('.')
    .slice(-2)
    .join('.');
}

import { asNode } from '../../code/data/values.js';
import type { Data } from '../../code/data.js';
import { groupBy } from '../../helpers/groups.js';
import { likeness } from './difference.js';

/** What a data file gives to one path of keys. */
export interface Setting {
  keys: string[];
  /** Several for a list. */
  values: string[];
  line: number;
  document: number;
  /** It stands in a Kubernetes Secret. */
  isSecret: boolean;
}

/** What tells the items of a list apart, so that one more item does not shift the others. */
const ITEM_NAMES = ['name', 'id', 'key', 'uses', 'package-ecosystem', 'repo', 'path'];
/** Any two keys may share such a value. */
const COMMONPLACE = /^(?:.{0,5}|[\d.]+)$/;
const MOST_COMPARED = 30;
const LEAST_LIKENESS = 0.6;

export const idOf = ({ document, keys }: Setting) => `${document} ${keys.join('\0')}`;

export function settingsOf(data: Data): Setting[] {
  const leaves = data.leaves().map(({ keys, value, line, document }) => ({
    keys: nameItems(keys, data.documents[document]),
    values: [String(value)],
    line,
    document,
    isSecret: asNode(data.documents[document]).kind === 'Secret',
  }));
  return Array.from(groupBy(leaves, idOf).values(), (group) => ({
    ...group[0],
    values: group.flatMap(({ values }) => values),
  }));
}

/** `steps.3.run` becomes `steps.Build.run`, and `tags.0` becomes `tags`. */
function nameItems(keys: string[], document: unknown): string[] {
  let node = document as Record<string, unknown> | undefined;
  return keys.flatMap((key) => {
    const isItem = Array.isArray(node);
    node = node?.[key] as typeof node;
    const name = isItem ? ITEM_NAMES.map((each) => node?.[each]).find((each) => typeof each === 'string') : key;
    return name === undefined ? [] : isItem ? name.replace(/@.*/, '') : name;
  });
}

/** The settings in each key or section that the `other` side lacks as a whole. */
export function sectionsOnlyIn(side: Setting[], other: Setting[]): { keys: string[]; settings: Setting[] }[] {
  const sectionsOf = ({ keys }: Setting) => keys.map((_, index) => keys.slice(0, index + 1).join('\0'));
  const known = new Set(other.flatMap(sectionsOf));
  const sections = groupBy(side, (setting) => sectionsOf(setting).find((id) => !known.has(id)));
  return [...sections].flatMap(([id, settings]) => (id === undefined ? [] : { keys: id.split('\0'), settings }));
}

/** Keys, sections and CI steps that hold much the same under another name. In other lists, the name is the value. */
export function findRenamedKeys(old: Setting[], now: Setting[]) {
  const [gone = [], come = []] = [sectionsOnlyIn(old, now), sectionsOnlyIn(now, old)].map((sections) =>
    sections.slice(0, MOST_COMPARED).flatMap(({ keys, settings }) => {
      const own = settings.filter(({ values }) => values[0] !== keys.at(-1));
      const linesOf = ({ values }: Setting) => values.flatMap((value) => value.trim().split('\n'));
      const content = new Set(
        own.flatMap((each) =>
          linesOf(each).flatMap((line) => (COMMONPLACE.test(line) ? [] : `${each.keys.slice(keys.length)} ${line}`)),
        ),
      );
      const isItem = own.length < settings.length && keys.at(-2) !== 'steps';
      return isItem ? [] : { keys, settings, own, content, parent: keys.slice(0, -1).join('\0') };
    }),
  );
  const pairs = gone.flatMap((from) =>
    come
      .filter((to) => to.parent === from.parent && likeness(from.content, to.content) >= LEAST_LIKENESS)
      .map((to) => ({ from, to })),
  );
  return pairs.filter(
    (pair) => !pairs.some((each) => each !== pair && (each.from === pair.from || each.to === pair.to)),
  );
}

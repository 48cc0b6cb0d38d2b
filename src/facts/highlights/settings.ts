import { asNode } from '../../code/data/values.js';
import { type Data, dataFormatOf, tryParseData } from '../../code/data.js';
import { isSensitivePath } from '../../code/paths/sensitive.js';
import { groupBy } from '../../helpers/groups.js';
import { shortId } from '../../helpers/text.js';
import type { DependencyChange } from '../../model/dependencies.js';
import type { ClassifiedFile } from '../../model/evidence.js';
import { type DetailedHighlight, highlightOf } from '../../model/highlights.js';
import { isCredentialName, redactSecrets } from '../secrets/index.js';
import { setsCredential } from './blocks.js';
import { firstSentence, isProse } from './prose.js';
import type { Reading } from './reading.js';
import { isTranslation, LOCALE } from './translations.js';

interface Setting {
  keys: string[];
  /** Several for a list. */
  values: string[];
  line: number;
  /** It stands in a Kubernetes Secret. */
  isSecret: boolean;
}

const LONGEST_VALUE = 80;
/** What tells the items of a list apart, so that one more item does not shift the others. */
const ITEM_NAMES = ['name', 'id', 'key', 'uses', 'package-ecosystem', 'repo', 'path'];

/** Keys that came, went or got another value. In the English texts of a product, new values are messages. */
export async function fromSettings(
  { file, before, after }: Reading,
  dependencies: DependencyChange[],
): Promise<DetailedHighlight[]> {
  const { path } = file;
  const [oldData, newData] = await Promise.all([before, after].map(({ text }) => tryParseData(path, text)));
  if (!oldData || !newData) return [];
  const [old, now] = [settingsOf(oldData), settingsOf(newData)];
  const changes = [...new Set([...now.keys(), ...old.keys()])].flatMap((id) => compare(old.get(id), now.get(id)));
  if (!LOCALE.test(path)) {
    const moved = dependencies.filter((each) => each.path === path);
    // An action's version is told as a dependency, and what it is given is not.
    const isTold = ({ subject, before, after }: DetailedHighlight) =>
      (file.kind === 'manifest' && /(?:^|\.)version$|dependencies$/i.test(subject)) ||
      moved.some(
        ({ name, to }) =>
          `${subject.replace(/.*\.with\b/, '')} ${before} ${after}`.includes(name) || (to && after?.endsWith(to)),
      );
    // A list or section that was emptied has no values, but is still there.
    const isEmptied = ({ action, keys = [] }: DetailedHighlight) =>
      action === 'removed' && keys.reduce((node, key) => asNode(node)[key], newData.documents[0]) !== undefined;
    const fresh = withoutWholeSections(changes, old, now).filter((each) => !isTold(each));
    return fresh.map((each) => ({ ...each, path, inList: each.inList || isEmptied(each) }));
  }
  // A text that only got another key, or whose first sentence stays, is no news.
  const known = new Set(['null', ...[...old.values()].flatMap(({ values }) => values.map(firstSentence))]);
  return changes.flatMap(({ action, after = '', line }): DetailedHighlight[] => {
    const subject = firstSentence(after);
    return isProse(subject, 1) && !known.has(subject) ? [highlightOf('message', action, subject, { path, line })] : [];
  });
}

export function hasSettings({ path, kind }: ClassifiedFile): boolean {
  return (
    !isSensitivePath(path) &&
    kind !== 'test' &&
    kind !== 'docs' &&
    dataFormatOf(path) !== undefined &&
    !isTranslation(path)
  );
}

/** A section that came or went with several keys is one highlight. */
function withoutWholeSections(changes: DetailedHighlight[], ...sides: Map<string, Setting>[]): DetailedHighlight[] {
  const sectionsOf = (keys: string[] = []) => keys.map((_, index) => keys.slice(0, index + 1).join('\0'));
  const [old, now] = sides.map((side) => new Set([...side.values()].flatMap(({ keys }) => sectionsOf(keys))));
  const parents = new Set(sides.flatMap((side) => [...side.values()].map(({ keys }) => keys.slice(0, -1).join('\0'))));
  const sections = groupBy(
    changes,
    (each) => sectionsOf(each.keys).find((id) => old?.has(id) !== now?.has(id)) ?? each,
  );
  return [...sections].flatMap(([id, group]) => {
    // An empty value that became a section, or the reverse, is still there.
    if (typeof id !== 'string')
      return group.filter(({ keys = [], action }) => action === 'changed' || !parents.has(keys.join('\0')));
    if (group.length === 1) return group;
    const keys = id.split('\0');
    return { ...group[0], subject: keys.join('.'), keys, before: undefined, after: undefined };
  });
}

function compare(old: Setting | undefined, now: Setting | undefined): DetailedHighlight[] {
  const keys = (now ?? old)?.keys ?? [];
  const only = (side?: Setting, other?: Setting) => {
    // Items of a list that have no name share their keys, so one value may stand there several times.
    const others = groupBy(other?.values ?? [], (value) => value);
    return [...new Set(side?.values.filter((value) => others.get(value)?.pop() === undefined))];
  };
  const [lost, gained] = [only(old, now), only(now, old)];
  if (lost.length + gained.length === 0) return [];
  const show = (values: string[]) => {
    const text = values
      .map((value) => (/^[\da-f]{40}$/.test(value) && /^re[vf]$/.test(keys.at(-1) ?? '') ? shortId(value) : value))
      .join(', ');
    const assignment = `${keys.at(-1)} = "${text}"`;
    const isSafe =
      !(now ?? old)?.isSecret &&
      !keys.slice(-2).some(isCredentialName) &&
      !values.some(setsCredential) &&
      redactSecrets(assignment) === assignment;
    return text && isSafe && text.length <= LONGEST_VALUE && !text.includes('\n') ? text : undefined;
  };
  const action = lost.length === 0 ? 'added' : gained.length === 0 ? 'removed' : 'changed';
  const inList = old !== undefined && now !== undefined && old.values.length + now.values.length > 2;
  const values = { before: show(lost), after: old || gained[0] !== 'null' ? show(gained) : undefined };
  return [highlightOf('setting', action, keys.join('.'), { keys, ...values, line: now?.line, inList })];
}

function settingsOf(data: Data): Map<string, Setting> {
  const leaves = data.leaves().map(({ keys, value, line, document }) => {
    const named = nameItems(keys, data.documents[document]);
    return {
      keys: named,
      value: String(value),
      line,
      isSecret: asNode(data.documents[document]).kind === 'Secret',
      id: `${document} ${named.join('\0')}`,
    };
  });
  const groups = [...groupBy(leaves, ({ id }) => id)];
  return new Map(groups.map(([id, group]) => [id, { ...group[0], values: group.map(({ value }) => value) }]));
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

import { asNode } from '../../code/data/values.js';
import { dataFormatOf, tryParseData } from '../../code/data.js';
import { isSensitivePath } from '../../code/paths/sensitive.js';
import { groupBy } from '../../helpers/groups.js';
import { shortId } from '../../helpers/text.js';
import type { DependencyChange } from '../../model/dependencies.js';
import type { ClassifiedFile } from '../../model/evidence.js';
import { type DetailedHighlight, highlightOf } from '../../model/highlights.js';
import { isCredentialName, redactSecrets } from '../secrets/index.js';
import { ENCODED, setsCredential } from './blocks.js';
import { narrow } from './difference.js';
import { findRenamedKeys, idOf, type Setting, sectionsOnlyIn, settingsOf } from './keys.js';
import { firstSentence, isProse } from './prose.js';
import type { Reading } from './reading.js';
import { isTranslation, LOCALE } from './translations.js';

const LONGEST_VALUE = 80;
const CONTEXT = 3;

/** Keys that came, went or got another value. In the English texts of a product, new values are messages. */
export async function fromSettings(
  { file, before, after }: Reading,
  dependencies: DependencyChange[],
): Promise<DetailedHighlight[]> {
  const { path } = file;
  const [oldData, newData] = await Promise.all([before, after].map(({ text }) => tryParseData(path, text)));
  if (!oldData || !newData) return [];
  const [old, now] = [settingsOf(oldData), settingsOf(newData)];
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
    const fresh = compareAll(old, now).filter((each) => !isTold(each));
    return fresh.map((each) => ({ ...each, path, inList: each.inList || isEmptied(each) }));
  }
  // A text that only got another key, or whose first sentence stays, is no news.
  const known = new Set(['null', ...old.flatMap(({ values }) => values.map(firstSentence))]);
  const former = new Map(old.map((each) => [idOf(each), each]));
  const changes = now.flatMap((each) => compare(former.get(idOf(each)), each));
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

/** A section that came or went with several keys is one highlight, and one that was renamed is compared as it is. */
function compareAll(old: Setting[], now: Setting[]): DetailedHighlight[] {
  const renames = findRenamedKeys(old, now);
  for (const { from, to } of renames)
    for (const setting of from.settings) setting.keys = [...to.keys, ...setting.keys.slice(to.keys.length)];
  const names = new Set(renames.flatMap(({ to }) => to.settings.filter((each) => !to.own.includes(each)).map(idOf)));
  const sections = [...sectionsOnlyIn(old, now), ...sectionsOnlyIn(now, old)];
  const homes = new Map(sections.flatMap((section) => section.settings.map((each) => [idOf(each), section])));
  const parents = new Set([...old, ...now].map(({ keys }) => keys.slice(0, -1).join('\0')));
  const [before, after] = [old, now].map((side) => new Map(side.map((each) => [idOf(each), each])));
  // A key that went under another parent, with its value, was not removed.
  const contentOf = (setting?: Setting) => `${setting?.keys.at(-1)}\0${setting?.values}`;
  const arrived = new Set(
    now.filter((each) => !before?.has(idOf(each)) && homes.get(idOf(each))?.settings.length !== 1).map(contentOf),
  );
  const changes = [...new Set([...now, ...old].map(idOf))].flatMap((id) => {
    const [change] = names.has(id) ? [] : compare(before?.get(id), after?.get(id));
    const home = homes.get(id);
    if (home?.settings.length === 1 && !after?.has(id) && arrived.has(contentOf(before?.get(id)))) return [];
    if (!change || home?.settings.length === 1) return change ?? [];
    // An empty value that became a section, or the reverse, is still there.
    if (!home) return change.action === 'changed' || !parents.has(change.keys?.join('\0') ?? '') ? change : [];
    const { keys, settings } = home;
    const isFirst = settings.slice(0, 1).map(idOf).includes(id);
    return isFirst ? { ...change, subject: keys.join('.'), keys, before: undefined, after: undefined } : [];
  });
  const renamed = renames.map(({ from, to: { keys, settings } }) =>
    highlightOf('setting', 'renamed', keys.join('.'), { keys, before: from.keys.join('.'), line: settings[0]?.line }),
  );
  return [...changes, ...renamed];
}

function compare(old: Setting | undefined, now: Setting | undefined): DetailedHighlight[] {
  const { keys = [], isSecret } = now ?? old ?? {};
  // A script that stays is a list of its lines.
  const [was = [], is = []] = [old, now].map((side) =>
    side?.values.flatMap((value) => (old && now ? value.trim().split(/\s*\n\s*/) : value)),
  );
  const only = (side: string[], other: string[]) => {
    // Items of a list that have no name share their keys, so one value may stand there several times.
    const others = groupBy(other, (value) => value);
    return [...new Set(side.filter((value) => others.get(value)?.pop() === undefined))];
  };
  const [lost, gained] = [only(was, is), only(is, was)];
  if (lost.length + gained.length === 0 && (!isScript(now) || was.join() === is.join())) return [];
  const assignments = [was, is].map((values) => `${keys.at(-1)} = "${values.join('\n')}"`);
  const isSafe =
    !isSecret &&
    !keys.slice(-2).some(isCredentialName) &&
    ![...lost, ...gained].some(setsCredential) &&
    // One line of an encoded block is not recognised as a secret.
    !([old, now].some(isScript) && [...lost, ...gained].some((line) => ENCODED.test(line))) &&
    assignments.every((text) => redactSecrets(text) === text);
  const isCommit = (value: string) => /^[\da-f]{40}$/.test(value) && /^re[vf]$/.test(keys.at(-1) ?? '');
  const texts = [lost, gained].map((values) =>
    values.map((each) => (isCommit(each) ? shortId(each) : each)).join(', '),
  );
  const isCut = lost.length === 1 && gained.length === 1 && texts.some(({ length }) => length > LONGEST_VALUE);
  const [before, after] = (isCut ? narrow(lost.join(), gained.join(), CONTEXT) : texts).map((text) =>
    text && isSafe && text.length <= LONGEST_VALUE && !text.includes('\n') ? text : undefined,
  );
  const action = lost.length > 0 === gained.length > 0 ? 'changed' : gained.length > 0 ? 'added' : 'removed';
  const inList = old !== undefined && now !== undefined && was.length + is.length > 2;
  const values = { before, after: old || after !== 'null' ? after : undefined };
  return [highlightOf('setting', action, keys.join('.'), { keys, ...values, line: now?.line, inList })];
}

/** The order of its lines matters. */
function isScript(setting: Setting | undefined): boolean {
  return setting?.values.some((value) => value.trim().includes('\n')) ?? false;
}

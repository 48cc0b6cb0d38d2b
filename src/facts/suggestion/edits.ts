import { nameOf } from '../../helpers/paths.js';
import type { DetailedHighlight } from '../../model/highlights.js';
import { isWhole, nameAround, narrow, TYPES } from '../highlights/index.js';

import { labelOf, listsOf, NO_NEWS, placesOf, type Wordings } from './labels.js';

const VALUE = /^(?:-?\d[\w.]*|true|false|null|none|nil)$/i;

/** Ends in the word that leads to the place. */
export function describeSwap(old = '', now = ''): string {
  return old && now ? `replace ${old} with ${now} in` : now ? `add ${now} to` : `remove ${old} from`;
}

export function describeEdit(...[edit, , all]: Parameters<Wordings>): ReturnType<Wordings> {
  const { action, subject, before = '', after = '', around } = edit;
  if (action === 'moved') return [`move code from ${nameOf(before)} to ${nameOf(subject)}`];
  const [old = '', now = ''] = narrow(before, after, 0).map((text) =>
    text.replace(/^(?:[,;| ]|&&)+|(?:[,;| ]|&&)+$/g, '').replace(/^(\w.*\))\.$/, '.$1'),
  );
  const isClear =
    [old, now].every((text) => isWhole(text) && !/[{};⏎]|^\W+ |^\(|^(?:if|let|const) /.test(text)) &&
    /\w{2}|\d/.test(old + now);
  const swap = isClear ? describeSwap(old, now) : undefined;
  // "add store" would not say that it is an argument.
  if (!subject) return [(old && now) || /\W/.test(old + now) ? swap?.replace(/ \w+$/, '') : undefined];
  const owner =
    around && around === nameAround(before, after) && !`${old} ${now}`.includes(around) ? around : undefined;
  const isValue = owner && old && now && VALUE.test(old) && VALUE.test(now);
  const condition = old ? undefined : /^if \(?((?:[^{:]|::)+?)\)?(?: ?[{:](?![=:])| return)/.exec(now)?.[1];
  // "remove path from load" would be false where `load` has other uses of `path`.
  const isOneUse = edit.topic === 'edit' && action === 'changed' && (!old || !now) && /^[\w.]+$/.test(old + now);
  const places = placesOf(edit);
  return [
    ...(isValue ? [...places.map((place) => ` in ${place}`), ''] : []).map(
      (place) => `change ${owner} from ${old} to ${now}${place}`,
    ),
    ...places.map((place) => swap && owner && `${old && now ? swap.replace(/in$/, 'for') : swap} ${owner} in ${place}`),
    ...places.map((place) => swap && !isOneUse && `${swap} ${place}`),
    ...places.map((place) => condition && isWhole(condition) && `check ${condition} in ${place}`),
    ...describeByQuote(edit, all),
    ...describeUses(edit),
    !owner && [old, now].every((text) => /\w{3}/.test(text)) && swap?.replace(/ in$/, ''),
  ];
}

/** The author's words about an edit say more than the names in it: a comment on the new code, or a new test's title. */
export function describeByQuote(edit: DetailedHighlight, all: DetailedHighlight[]): string[] {
  const { topic, kind = '', subject, path, purpose } = edit;
  if (topic === 'api' || TYPES.includes(kind)) return [];
  const comment = all.find((each) => each.isOnNewCode && each.path === path && (each.within ?? path) === subject);
  const test = all.find((each) => each.topic === 'test' && !NO_NEWS.test(each.subject));
  // A short name, such as `add`, needs its owner.
  const places = placesOf(edit).filter((place, index) => index === 0 || /^\S{8}/.test(place));
  const say = (words: string, link: string) =>
    words && isWhole(words) ? places.map((place) => `update ${place}${link} "${words}"`) : [];
  return [...say(purpose ?? comment?.subject ?? '', ':'), ...say(test?.subject.replace(/^should /i, '') ?? '', ' for')];
}

export function describeUses(highlight: DetailedHighlight): string[] {
  const { kind = 'function', gained = [], lost = [], isProse } = highlight;
  if (isProse) return listsOf(gained).map((list) => `mention ${list} in ${labelOf(highlight)}`);
  const isCode = !TYPES.includes(kind);
  return placesOf(highlight).flatMap((place) => [
    ...listsOf(gained.slice(0, 2)).map((list) => (isCode ? `use ${list} in ${place}` : `add ${list} to ${place}`)),
    ...listsOf(gained.length > 0 ? [] : lost).map((list) =>
      isCode ? `stop using ${list} in ${place}` : `remove ${list} from ${place}`,
    ),
  ]);
}

import { formerKey, keyPath } from '../../facts/highlights/index.js';
import { listOf, withoutCount } from '../style.js';
import { type Group, MOST_QUOTES, type Voice } from './voice.js';

const MOST_KEYS = 3;
const NOUNS = new Map(Object.entries({ jobs: 'job', steps: 'step' }));

export function describeSettings(all: Group, { code, file }: Voice): string {
  // The other clauses call a renamed key by its new name.
  const group = all
    .filter(({ path }) => path === all[0].path)
    .sort((a, b) => Number(b.action === 'renamed') - Number(a.action === 'renamed'));
  const isClear =
    new Set(group.map(({ keys, subject }) => keys?.slice(-MOST_KEYS).join() ?? subject)).size === group.length;
  const clauses = group.map(({ action, subject, keys, before, after, inList }) => {
    const noun = keys?.[0] === 'jobs' && keys.at(-1) !== 'run' && NOUNS.get(keys.at(-2) ?? '');
    const key = noun
      ? `${noun} ${code(keys.at(-1) ?? '')}`
      : code(keys ? keyPath(isClear ? keys.slice(-MOST_KEYS) : keys) : subject);
    if (action === 'renamed')
      return `renames ${noun ? `${noun} ` : ''}${code(formerKey({ subject, keys, before }))} to ${code(keys?.at(-1) ?? subject)}`;
    if (action === 'changed')
      return before && after ? `${inList ? `in ${key},` : key} ${code(before)} → ${code(after)}` : `changes ${key}`;
    if (action === 'added')
      return inList
        ? `adds ${after ? `${code(after)} ` : ''}to ${key}`
        : after
          ? `sets ${key} to ${code(after)}`
          : `adds ${key}`;
    return inList ? `removes ${before ? `${code(before)} ` : ''}from ${key}` : `removes ${key}`;
  });
  const files = listOf([...new Set(all.map(({ path }) => file(path)))], MOST_QUOTES);
  return `${files}: ${withoutCount(listOf(clauses, MOST_QUOTES, '; '), ';')}`;
}

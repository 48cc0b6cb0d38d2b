import { translationName } from '../../facts/highlights/index.js';
import { folderOf, nameOf } from '../../helpers/paths.js';
import type { DetailedHighlight } from '../../model/highlights.js';
import { codeList, listOf, withoutCount } from '../style.js';
import { describeDefinition } from './definitions.js';
import { aroundOf, type Group, MOST_QUOTES, VERBS, type Voice } from './voice.js';

const MOST_RENAMES = 3;

export function describeFiles(group: Group, voice: Voice): string {
  const [{ action, before = '', subject, gained, translation, isExecutable }] = group;
  const { code } = voice;
  if (gained) return describeDefinition(group, voice);
  if (isExecutable !== undefined)
    return `Makes ${listOf(group.map(voice.name), MOST_QUOTES)} ${isExecutable ? 'executable' : 'non-executable'}`;
  const keys = group.flatMap((each) => each.keys ?? []);
  if (translation && action !== 'moved')
    return `${VERBS[action]} the translations in ${codeList(
      voice,
      group.map(({ subject }) => translationName(subject)),
      MOST_QUOTES,
    )}${keys.length > 0 ? `: ${withoutCount(codeList(voice, keys, MOST_QUOTES))}` : ''}`;
  if (action === 'moved' && isRenamedInPlace(group[0]))
    return `Renames ${listOf(
      group.map((each) => `${code(nameOf(each.before ?? ''))} to ${code(nameOf(each.subject))}`),
      MOST_RENAMES,
    )}`;
  if (action !== 'moved')
    return `${action === 'removed' ? 'Deletes' : VERBS[action]} ${listOf(group.map(voice.name), MOST_QUOTES)}${aroundOf(group, voice)}`;
  if (group.length === 1) return `Moves ${code(before)} to ${code(subject)}`;
  const names = group.map(
    (each) =>
      code(nameOf(each.before ?? '')) +
      (nameOf(each.before ?? '') === nameOf(each.subject) ? '' : ` (now ${code(nameOf(each.subject))})`),
  );
  return `Moves ${listOf(names, MOST_QUOTES)} to ${code(folderOf(subject) || './')}`;
}

export function isRenamedInPlace({ before = '', subject }: DetailedHighlight): boolean {
  return folderOf(before) === folderOf(subject);
}

import { lastPart } from '../../code/words.js';
import { formerKey, keyPath, translationName } from '../../facts/highlights/index.js';
import { groupBy } from '../../helpers/groups.js';
import { folderOf, nameOf } from '../../helpers/paths.js';
import type { DetailedHighlight, Topic } from '../../model/highlights.js';
import { describeBreach } from '../../rules/wording/breach.js';
import { describeEffects } from '../../rules/wording/migrations.js';
import { codeList, listOf } from '../style.js';
import { describeDefinition } from './definitions.js';
import { aroundOf, type Group, MOST_NAMES, shortName, VERBS, type Voice } from './voice.js';

const MOST_QUOTES = 4;
const MOST_KEYS = 3;
const NOUNS = new Map(Object.entries({ jobs: 'job', steps: 'step' }));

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
  if (topic === 'file') return `file ${action} ${action === 'moved' ? folderOf(path ?? '') : highlight.translation}`;
  return `${topic === 'api' ? 'route' : topic} ${action} ${place} ${required}`;
}

const SENTENCES: Record<Topic, (group: Group, voice: Voice) => string> = {
  api: describeOperations,
  route: describeOperations,
  command: named('command'),
  flag: named('flag'),
  variable: describeVariables,
  migration: describeMigration,
  contract: (group, voice) => `${VERBS[group[0].action]} the contract ${namesOf(group, voice)}, which was not compared`,
  export: describeDefinition,
  symbol: describeDefinition,
  dependency: describeDependencies,
  image: describeDependencies,
  runtime: describeDependencies,
  version: ([{ before = '', after = '', path = '' }], { code, prose }) =>
    `Version ${prose(before)} → ${prose(after)}${path.includes('/') ? ` in ${code(path)}` : ''}`,
  setting: describeSettings,
  test: (group, voice) => `Tests now cover: ${quotesOf(group, voice)}`,
  changelog: ([{ subject }], { prose }) => `Changelog: "${prose(subject)}"`,
  heading: describeHeadings,
  message: describeMessages,
  comment: ([{ subject, within, path }], { code, file, prose }) =>
    `Comment in ${within && shortName(within) ? code(shortName(within)) : file(path)}: "${prose(subject)}"`,
  edit: describeEdit,
  file: describeFiles,
};

export function describeGroup(group: Group, voice: Voice): string {
  return SENTENCES[group[0].topic](group, voice);
}

function namesOf(group: Group, { name }: Voice): string {
  return listOf(group.map(name), MOST_NAMES);
}

function quotesOf(group: Group, { prose }: Voice): string {
  return listOf(
    group.map(({ subject }) => `"${prose(subject)}"`),
    MOST_QUOTES,
  );
}

function describeMessages(group: Group, voice: Voice): string {
  const noun = group.some(({ subject }) => subject !== group[0].subject) ? 'messages' : 'message';
  return `${group[0].action === 'added' ? 'New' : 'Changed'} ${noun}: ${quotesOf(group, voice)}`;
}

function named(noun: string): (group: Group, voice: Voice) => string {
  return (group, voice) => {
    const [{ action, before = '' }] = group;
    const from = action === 'renamed' ? `${voice.code(before)} to ` : '';
    return `${VERBS[action]} ${noun}${group.length > 1 ? 's' : ''} ${from}${namesOf(group, voice)}`;
  };
}

function describeOperations(group: Group, voice: Voice): string {
  const [{ action, reason, before = '' }] = group;
  const names = namesOf(group, voice);
  const place = group.every(({ subject }) => subject.endsWith('…/')) ? ` in ${voice.file(group[0].path)}` : '';
  if (action === 'added' || action === 'removed') return `${VERBS[action]} ${names}${place}`;
  return reason ? `${names}: ${voice.prose(reason)}` : `Renames ${voice.code(before)} to ${names}`;
}

function describeMigration(group: Group, { code, prose }: Voice): string {
  const effects = group.flatMap(({ effect }) => effect ?? []);
  const [{ path = '', line, breaking }] = group;
  if (effects.length === 0) return `Run migration ${code(path)}`;
  return `Migration ${prose(describeEffects(effects, MOST_NAMES))}${breaking ? ` (${code(`${path}:${line}`)})` : ''}`;
}

function describeVariables(group: Group, voice: Voice): string {
  const [{ action, before = '', required, breaking }] = group;
  const names = namesOf(group, voice);
  if (action === 'renamed') return `${voice.code(before)} is now ${names}`;
  if (action === 'removed') return `${names} ${group.length > 1 ? 'are' : 'is'} no longer read`;
  if (breaking) return `Requires the environment ${group.length > 1 ? 'variables' : 'variable'} ${names}`;
  return required ? `Set ${names}` : `New environment ${group.length > 1 ? 'variables' : 'variable'} ${names}`;
}

function describeDependencies(group: Group, voice: Voice): string {
  const { code, prose } = voice;
  const [{ topic, action }] = group;
  const moves = group.map(({ subject, before = '', after = '', major, indirect, path }) => {
    const versions = action === 'changed' ? `${prose(before)} → ${prose(after)}` : after !== '*' && prose(after);
    const file = topic === 'runtime' && group.length > 1 && `in ${voice.file(path)}`;
    return [code(subject), versions, major && '(major)', indirect && '(indirect)', file].filter(Boolean).join(' ');
  });
  if (action === 'moved') return `Moves ${namesOf(group, voice)} to ${code(group[0].path ?? '')}`;
  const noun = topic === 'dependency' && group.length > 1 ? 'dependencies' : topic;
  const start =
    action !== 'changed' ? `${VERBS[action]} ${noun} ` : { image: 'Image ', runtime: 'Runtime ' }[topic as string];
  // Other packages or workflows of the repository may have it all along.
  const [path = '', other] = new Set(group.flatMap(({ paths = [] }) => paths));
  const place =
    action !== 'changed' && !other && path.includes('/') ? ` ${action === 'added' ? 'to' : 'from'} ${code(path)}` : '';
  return `${start ?? ''}${listOf(moves, MOST_NAMES)}${place}`;
}

function describeSettings(all: Group, { code, file }: Voice): string {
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

/** For keys, of which one may stand for a whole section, and some are not on the lines that changed. */
function withoutCount(list: string, mark = ''): string {
  return list.replace(/ and \d+ more$/, `${mark} and more`);
}

function describeHeadings(group: Group, voice: Voice): string {
  const [{ action, before = '', after = '', subject, path = '', purpose }] = group;
  const { file, prose } = voice;
  if (action === 'added')
    return `Documents ${quotesOf(group, voice)}${group.length === 1 && purpose ? `: "${prose(purpose)}"` : ''}`;
  if (action === 'removed')
    return `Drops the ${group.length > 1 ? 'headings' : 'heading'} ${quotesOf(group, voice)} from ${file(path)}`;
  if (action === 'renamed') return `Retitles "${prose(before)}" as "${prose(subject)}" in ${file(path)}`;
  return `${file(path)}${subject === path ? '' : `, under "${prose(subject)}",`} now says: "${prose(after)}"`;
}

function describeEdit(group: Group, { code, name, file }: Voice): string {
  const [highlight] = group;
  const { action, before = '', after = '', count, path, isWrapper } = highlight;
  const places = listOf([...new Set(group.map(name))], MOST_NAMES);
  if (isWrapper) return `${places}: ${after ? 'puts code inside' : 'takes code out of'} ${code(before + after)}`;
  if (action === 'moved') return `Moves code from ${code(before)} to ${name(highlight)}`;
  const edit = action === 'changed' ? `${code(before)} → ${code(after)}` : `${VERBS[action]} ${code(before + after)}`;
  if (count)
    return `${edit}, in ${highlight.atLeast ? 'at least ' : ''}${count} places${path ? ` in ${file(path)}` : ''}`;
  return action === 'changed' ? `${places}: ${edit}` : `${edit} ${action === 'added' ? 'to' : 'from'} ${places}`;
}

function describeFiles(group: Group, voice: Voice): string {
  const [{ action, before = '', subject, gained, translation }] = group;
  const { code } = voice;
  if (gained) return describeDefinition(group, voice);
  const keys = group.flatMap((each) => each.keys ?? []);
  if (translation && action !== 'moved')
    return `${VERBS[action]} the translations in ${codeList(
      voice,
      group.map(({ subject }) => translationName(subject)),
      MOST_QUOTES,
    )}${keys.length > 0 ? `: ${withoutCount(codeList(voice, keys, MOST_QUOTES))}` : ''}`;
  if (action === 'moved' && group.length === 1 && folderOf(before) === folderOf(subject))
    return `Renames ${code(nameOf(before))} to ${code(nameOf(subject))}`;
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

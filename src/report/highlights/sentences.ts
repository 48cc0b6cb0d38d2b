import type { Topic } from '../../model/highlights.js';
import { describeEffects } from '../../rules/wording/migrations.js';
import { listOf } from '../style.js';
import { describeDefinition } from './definitions.js';
import { describeFiles } from './files.js';
import { describeSettings } from './settings.js';
import { type Group, MOST_NAMES, MOST_QUOTES, shortName, VERBS, type Voice } from './voice.js';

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
  const pinned = (version: string) => (version === '*' ? 'no set version' : prose(version));
  const moves = group.map(({ subject, before = '', after = '', major, indirect, path }) => {
    const versions = action === 'changed' ? `${pinned(before)} → ${pinned(after)}` : after !== '*' && prose(after);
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

import type { Action, DetailedHighlight, Topic } from '../../model/highlights.js';
import { folderOf, nameOf } from '../../model/paths.js';
import type { Breach } from '../../model/symbols.js';
import { counted } from '../../model/text.js';
import { narrow } from '../highlights/index.js';

type Wordings = (first: DetailedHighlight, alike: DetailedHighlight[]) => (string | false | undefined)[];

const VERBS: Record<Action, string> = {
  added: 'add',
  removed: 'remove',
  changed: 'update',
  renamed: 'rename',
  moved: 'move',
  tidied: 'tidy',
};
/** Where a sentence can end early and still be true to itself. */
const CLAUSE = /[,;:] | [-–—(]| (?:so|because|instead|rather|but|and|which|while|even|when|if|without) /g;
const MOST_TRIED = 20;

const WORDINGS: Partial<Record<Topic, Wordings>> = {
  version: ({ after }) => [`set the version to ${after}`],
  changelog: ({ subject }) => clausesOf(subject.replace(/^\w+(?:\([^)]*\))?!?: /, '')),
  test: ({ subject }) =>
    clausesOf(subject.replace(/^(?:it )?should not /i, 'do not ').replace(/^(?:it )?should /i, '')).filter(isStatement),
  comment: () => [],
  message: ({ subject }) => [`add the message "${subject}"`],
  heading: ({ action, subject, before, path = '' }) => [
    action === 'added' && `document ${subject}`,
    action === 'renamed' && `retitle "${before}" as "${subject}"`,
    action !== 'added' && subject !== path && `${VERBS[action]} "${subject}" in ${nameOf(path)}`,
  ],
  migration: ({ action, subject, effect }) => [
    action === 'changed'
      ? `migrate ${subject}`
      : `${action === 'removed' ? 'drop' : VERBS[action]} ${effect?.column ? 'column' : 'table'} ${subject}`,
  ],
  dependency: describeDependencies,
  image: describeDependencies,
  runtime: describeDependencies,
  setting: ({ action, subject, before, after, inList, keys: all = [subject], path = '' }) => {
    const keys = [2, 1].map((count) => all.slice(-count).join('.'));
    if (inList) return keys.map((key) => (after ? `add ${after} to ${key}` : before && `remove ${before} from ${key}`));
    return [
      ...keys.map((key) => after && `set ${key} to ${after}`),
      ...keys.map((key) => `${VERBS[action]} ${key} in ${nameOf(path)}`),
    ];
  },
  edit: ({ action, subject: whole, before = '', after = '', path }) => {
    const subject = whole === path ? nameOf(whole) : whole.slice(whole.lastIndexOf('.') + 1);
    if (action === 'moved') return [`move code from ${nameOf(before)} to ${nameOf(subject)}`];
    const [old = '', now = ''] = narrow(before, after, 0).map((text) => text.replace(/^[,;|& ]+|[,;|& ]+$/g, ''));
    const [edit, preposition] =
      old && now ? [`replace ${old} with ${now}`, 'in'] : now ? [`add ${now}`, 'to'] : [`remove ${old}`, 'from'];
    const isClear =
      [old, now].every((text) => isWhole(text) && !/[{};]|^\W+ /.test(text)) && /\w{2}|\d/.test(old + now);
    return [
      isClear && subject && `${edit} ${preposition} ${subject}`,
      isClear && !subject && edit,
      subject && `update ${subject}`,
    ];
  },
};

/** Ways to say what the change does, in the imperative: those of the first highlight first, the shortest last. */
export function describeChange(highlights: DetailedHighlight[]): string[] {
  const told = highlights.filter(({ minor }) => !minor);
  const files = highlights.filter(({ topic }) => topic === 'file');
  const wordings = told.slice(0, MOST_TRIED).flatMap((first) => {
    const alike = told.filter(
      ({ topic, action, breaking }) => topic === first.topic && action === first.action && breaking === first.breaking,
    );
    return (WORDINGS[first.topic] ?? describeNames)(first, alike);
  });
  const verb = files.every(({ action }) => action === files[0]?.action)
    ? VERBS[files[0]?.action ?? 'changed']
    : 'update';
  const [file] = files;
  return [
    ...wordings.flatMap((text) => (text ? text.replaceAll('`', '') : [])),
    ...(file && files.length === 1 ? [`${verb} ${nameOf(file.subject)}`] : []),
    `${verb} ${counted(files.length, 'file')}`,
  ];
}

function describeNames(first: DetailedHighlight, alike: DetailedHighlight[]): ReturnType<Wordings> {
  const { topic, action, subject, before = '', path = '', gained = [], lost = [] } = first;
  const [name = ''] = [first].map(labelOf);
  if (action === 'renamed') return [`rename ${before} to ${name}`, `rename ${before}`];
  if (first.translation) return [`${VERBS[action]} the translations${alike.length === 1 ? ` in ${name}` : ''}`];
  if (action === 'moved' && topic === 'file' && nameOf(before) !== nameOf(path))
    return [`rename ${nameOf(before)} to ${nameOf(path)}`];
  const lists = (names: string[]) =>
    [
      names.length === 3 && `${names[0]}, ${names[1]} and ${names[2]}`,
      names.length > 1 && names.slice(0, 2).join(' and '),
      names[0],
    ].flatMap((list) => list || []);
  const names = lists([...new Set(alike.map(labelOf))]);
  if (action === 'moved')
    return [
      ...lists(alike.flatMap((each) => (folderOf(each.path ?? '') === folderOf(path) ? labelOf(each) : []))).map(
        (list) => `move ${list} to ${(topic === 'file' ? folderOf(subject) : path) || './'}`,
      ),
      `move ${name}`,
    ];
  const { required = [], removed = [] } = namesIn(first.breach);
  return [
    ...lists(required).map((list) => `require ${list} in ${name}`),
    ...lists(removed).map((list) => `remove ${list} from ${name}`),
    ...lists(gained.slice(0, 2)).map(
      (list) =>
        `${first.kind === 'function' || first.kind === 'method' || !first.kind ? `use ${list} in` : `add ${list} to`} ${name}`,
    ),
    ...lists(lost).map((list) => `remove ${list} from ${name}`),
    topic === 'file' && alike.length > 3 && `${VERBS[action]} ${name} and ${alike.length - 1} others`,
    ...names.map((list) => `${VERBS[action]} ${list}`),
  ];
}

function namesIn(breach: Breach | undefined): { required?: string[]; removed?: string[] } {
  if (breach?.type === 'fields') return breach;
  if (breach?.type !== 'call' || !('names' in breach.change)) return {};
  const names = breach.change.names.filter(isWhole);
  return breach.change.type === 'requires' ? { required: names } : { removed: names };
}

function labelOf({ topic, subject, path = '' }: DetailedHighlight): string {
  const file = /^(?:index|mod|main|__init__)\./.test(nameOf(path)) ? path : nameOf(path);
  return topic === 'file' || topic === 'contract' ? file : subject.replace(/^default(?:\.|$)/, '') || file;
}

function describeDependencies(first: DetailedHighlight, alike: DetailedHighlight[]): ReturnType<Wordings> {
  const { action, subject, before, after, major } = first;
  const isAlone = action === 'changed' && (alike.length === 1 || major);
  return [
    isAlone && `update ${subject} from ${before} to ${after}`,
    isAlone && `update ${subject} to ${after}`,
    alike.length > 3 && `${VERBS[action]} ${subject} and ${alike.length - 1} other dependencies`,
    ...describeNames(first, alike),
  ];
}

/** The sentence, then ever shorter beginnings of it. */
function clausesOf(sentence: string): string[] {
  const starts = Array.from(sentence.matchAll(CLAUSE), ({ index }) => sentence.slice(0, index)).reverse();
  const whole = [sentence, ...starts.filter(isStatement)].filter(isWhole);
  return whole.map((text) => text.replace(/^[A-Z](?=[a-z]+ )/, (letter) => letter.toLowerCase()));
}

function isStatement(text: string): boolean {
  return text.split(' ').length >= 3;
}

/** It was not cut short, and closes the brackets and quotes that it opens. */
function isWhole(text: string): boolean {
  const count = (marks: RegExp) => text.match(marks)?.length ?? 0;
  return (
    !text.includes('…') &&
    count(/[([{]/g) === count(/[)\]}]/g) &&
    count(/["`]/g) % 2 === 0 &&
    !/^[^([{]*[)\]}]/.test(text)
  );
}

import { folderOf, nameOf } from '../../helpers/paths.js';
import { counted } from '../../helpers/text.js';
import type { Action, DetailedHighlight, Topic } from '../../model/highlights.js';
import type { Breach } from '../../model/symbols.js';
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
const PHRASE = / (?:in(?! line| place| order)|for|on|from|after|by|during|via|to (?:avoid|prevent|keep)) /g;
/** With one of these, the end of a sentence decides what it means. */
const QUALIFIED = /\b(?:not|no|never|only|cannot|unless)\b|n't\b/i;
/** A comment that starts so says what the code now does, as a subject would. */
const IMPERATIVE = new Set(
  `allow avoid clamp enforce ensure escape exclude fall guard ignore keep limit persist preserve prevent reject replace
  restore retry reuse sanitize skip strip support treat use validate`.split(/\s+/),
);
/** A forge would close that issue, or notify that person. */
const LINKED = /#\d|(?:^|\s)@[\w-]+(?![\w/-])/;
/** A name of several words, or a long one that is called. */
const LONG_NAME = /\b(?:[A-Za-z]+(?:[a-z][A-Z]|_[A-Za-z])\w+|\w{6,}(?=\())/g;
const MOST_TRIED = 20;

const WORDINGS: Partial<Record<Topic, Wordings>> = {
  version: ({ after }) => [`set the version to ${after}`],
  changelog: ({ subject }) => clausesOf(subject.replace(/^\w+(?:\([^)]*\))?!?: /, '')),
  test: ({ subject }) =>
    clausesOf(subject.replace(/^(?:(?:it )?should )?not /i, 'do not ').replace(/^(?:it )?should /i, '')).filter(
      isStatement,
    ),
  comment: () => [],
  message: ({ subject }) => [`add the message "${subject}"`],
  heading: ({ action, subject, before, path = '' }) => [
    action === 'added' && `document ${subject}`,
    action === 'renamed' && `retitle "${before}" as "${subject}"`,
    action !== 'added' && subject !== path && `${VERBS[action]} "${subject}" in ${nameOf(path)}`,
  ],
  migration: ({ action, subject, before, effect }) => {
    const noun = effect?.action.split('-')[1];
    const isPlain = action !== 'changed' && (noun === 'table' || noun === 'column');
    if (!isPlain) return [effect?.action === 'add-index' ? `add an index on ${subject}` : `migrate ${subject}`];
    return [`${action === 'removed' ? 'drop' : VERBS[action]} ${noun} ${before ? `${before} to ` : ''}${subject}`];
  },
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
  edit: describeEdit,
};

/** Ways to say what the change does, in the imperative: those of the first highlight first, the shortest last. */
export function describeChange(highlights: DetailedHighlight[], changesCode: boolean): string[] {
  const told = highlights.filter(({ minor }) => !minor);
  const files = highlights.filter(({ topic }) => topic === 'file');
  const wordings = told.slice(0, MOST_TRIED).flatMap((first) => {
    const alike = told.filter(
      ({ topic, action, breaking }) => topic === first.topic && action === first.action && breaking === first.breaking,
    );
    if (first.topic === 'test' && !changesCode) return [`test "${first.subject}"`];
    return [...instructionsFor(first, told), ...(WORDINGS[first.topic] ?? describeNames)(first, alike)];
  });
  const verb = files.every(({ action }) => action === files[0]?.action)
    ? VERBS[files[0]?.action ?? 'changed']
    : 'update';
  const [file] = files;
  return [
    ...wordings.flatMap((text) => (text && !LINKED.test(text) ? text.replaceAll('`', '') : [])),
    ...(file && files.length === 1 ? [`${verb} ${nameOf(file.subject)}`] : []),
    `${verb} ${counted(files.length, 'file')}`,
  ];
}

/** The new comments of an edited definition that can serve as a subject. */
function instructionsFor(
  { topic, action, subject, path, purpose, breaking }: DetailedHighlight,
  told: DetailedHighlight[],
): string[] {
  if (breaking || (topic !== 'edit' && action !== 'changed')) return [];
  const comments = told.flatMap((each) => (each.within === subject && each.path === path ? each.subject : []));
  return [purpose ?? '', ...comments]
    .filter((text) => IMPERATIVE.has(text.split(' ')[0]?.toLowerCase() ?? ''))
    .flatMap(clausesOf);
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

function describeEdit({ action, subject, before = '', after = '', path }: DetailedHighlight): ReturnType<Wordings> {
  if (action === 'moved') return [`move code from ${nameOf(before)} to ${nameOf(subject)}`];
  const [old = '', now = ''] = narrow(before, after, 0).map((text) => text.replace(/^[,;|& ]+|[,;|& ]+$/g, ''));
  const isClear = [old, now].every((text) => isWhole(text) && !/[{};]|^\W+ /.test(text)) && /\w{2}|\d/.test(old + now);
  const [edit, preposition] =
    old && now ? [`replace ${old} with ${now}`, 'in'] : now ? [`add ${now}`, 'to'] : [`remove ${old}`, 'from'];
  if (!subject) return isClear ? [edit, old && now && `replace ${old}`] : [];
  const places = subject === path ? [nameOf(subject)] : [subject, subject.slice(subject.lastIndexOf('.') + 1)];
  const fresh = now.match(LONG_NAME)?.find((name) => !before.includes(name));
  return [
    ...places.map((place) => isClear && `${edit} ${preposition} ${place}`),
    ...places.map((place) => fresh && `use ${fresh} in ${place}`),
    ...places.map((place) => `update ${place}`),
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
  const cutAt = (pattern: RegExp) =>
    Array.from(sentence.matchAll(pattern), ({ index }) => sentence.slice(0, index)).reverse();
  const starts = QUALIFIED.test(sentence) ? cutAt(/[;:] | (?:so|because) /g) : [...cutAt(CLAUSE), ...cutAt(PHRASE)];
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

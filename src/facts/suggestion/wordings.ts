import { isPackageManifest } from '../../code/packages/formats.js';
import { classifyPath } from '../../code/paths/classify.js';
import { isChangelog } from '../../code/paths/roles.js';
import { lastPart } from '../../code/words.js';
import { folderOf, nameOf } from '../../helpers/paths.js';
import type { Action, DetailedHighlight, Topic } from '../../model/highlights.js';
import { formerKey, isWhole, keyPath, translationName } from '../highlights/index.js';
import { asInstruction, clausesOf, isInstruction, isStatement, quotesOf, statesBehaviour } from './clauses.js';
import { describeByQuote, describeEdit, describeSwap, describeUses } from './edits.js';
import { labelOf, listsOf, NO_NEWS, placesOf, type Wordings } from './labels.js';

export const VERBS: Record<Action, string> = {
  added: 'add',
  removed: 'remove',
  changed: 'update',
  renamed: 'rename',
  moved: 'move',
  tidied: 'tidy',
};
const PREPOSITIONS: Partial<Record<Action, string>> = { added: 'to', removed: 'from' };
const DENIES = /^(?:it )?(?:should|does|do)(?: not|n't) |^not /i;
const [ACCEPTS, REJECTS] = [/\b(?:accept|allow)s? /i, /\b(?:reject|refuse|disallow)s? /i];
/** Their subjects are sentences, and no names. */
const QUOTED: Topic[] = ['test', 'changelog', 'heading', 'message', 'comment'];

const WORDINGS: Partial<Record<Topic, Wordings>> = {
  version: ({ after, path = '' }) => [
    path.includes('/') && isPackageManifest(path) && `set the version in ${path} to ${after}`,
    `set the version to ${after}`,
  ],
  changelog: ({ subject }, alike, all) => {
    const entry = subject.replace(/^\w+(?:\([^)]*\))?!?: /, '');
    // With nothing beside it but a version or a page of the docs, an entry tells of work that was done elsewhere.
    if (all.some(({ topic, path = '' }) => topic !== 'version' && !isWriting(path))) return clausesOf(entry);
    const quotes = alike.length === 1 ? quotesOf(entry) : [];
    return [...quotes.map((quote) => `add ${quote} to the changelog`), 'update the changelog'];
  },
  variable: (first, alike, all) =>
    first.action === 'removed'
      ? listsOf(alike.map(labelOf)).map((list) => `stop reading ${list}`)
      : describeNames(first, alike, all),
  test: ({ subject }, alike, all) => {
    // Beside tests of what happens, one of what does not mostly marks the limit of the change.
    const isDenial = DENIES.test(subject) && alike.some((each) => !DENIES.test(each.subject));
    // Where some accept and some reject, a new check is the news only if something came with it: a message or a name.
    const isStricter = all.some(
      ({ action, topic, kind }) => action === 'added' && topic !== 'edit' && (kind || topic === 'message'),
    );
    const [news, limit] = isStricter ? [REJECTS, ACCEPTS] : [ACCEPTS, REJECTS];
    const isLimit = isDenial || (limit.test(subject) && alike.some((each) => news.test(each.subject)));
    const isNews = statesBehaviour(subject) && !isLimit && !NO_NEWS.test(asInstruction(subject));
    return isNews ? clausesOf(asInstruction(subject)).filter(isStatement) : [];
  },
  comment: ({ subject, within, path = '' }) =>
    subject.startsWith('@deprecated') ? [`deprecate ${within ?? `code in ${nameOf(path)}`}`] : [],
  message: ({ action, subject }) =>
    quotesOf(subject).map((quote) => `${action === 'added' ? 'add the message' : 'change a message to'} ${quote}`),
  heading: ({ action, subject, before, after = '', path = '' }, alike, all) => [
    ...notesOf(after),
    // A new page is about its title.
    action === 'added' &&
      all.some((each) => each.topic === 'file' && each.action === 'added' && each.path === path) &&
      `document ${alike.filter((each) => each.path === path).sort((a, b) => (a.line ?? 0) - (b.line ?? 0))[0]?.subject}`,
    action === 'added' && `document ${subject}`,
    action === 'renamed' && `retitle "${before}" as "${subject}"`,
    action !== 'added' &&
      subject !== path &&
      `${action === 'removed' ? 'remove' : 'update'} "${subject}" in ${nameOf(path)}`,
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
  setting: (setting) => {
    const { action, subject, inList, keys: all = [subject], path = '' } = setting;
    if (action === 'renamed') return [`rename ${formerKey(setting)} to ${all.at(-1)}`, `rename ${formerKey(setting)}`];
    const values = [setting.before, setting.after];
    const isQuoted = values.every((text) => (text ? isWhole(text) : !inList || action !== 'changed'));
    const [before, after] = isQuoted ? values : [];
    // By itself, a key such as `if` or `name` could be any of many.
    const keys = (/^[a-z]{1,5}$/.test(all.at(-1) ?? '') ? [2] : [2, 1]).map((count) =>
      keyPath(all.slice(-count))
        .replace(/^(job|step)s\.(?!run$)"?(.+?)"?$/, 'the $1 "$2"')
        .replace(/^(".*")\.run$/, 'the step $1'),
    );
    // A key of a properties file is one long dotted name.
    keys.push(...keys.slice(-1).flatMap((key) => /^\S+\.([^.\s]{6,})$/.exec(key)?.[1] ?? []));
    const deed = inList ? 'changed' : action;
    return [
      ...keys.map((key) =>
        inList ? (before || after) && `${describeSwap(before, after)} ${key}` : after && `set ${key} to ${after}`,
      ),
      ...keys.map((key) => `${VERBS[deed]} ${key} ${PREPOSITIONS[deed] ?? 'in'} ${nameOf(path)}`),
      ...keys.map((key) => /^the |^\S+$/.test(key) && `${VERBS[deed]} ${key}`),
    ];
  },
  edit: describeEdit,
};

/** Ways to say what a highlight and those `alike` do, the fullest first. */
export const describeDeed: Wordings = (first, ...others) => (WORDINGS[first.topic] ?? describeNames)(first, ...others);

/** A sentence of the docs or of a comment, as in "note that proxies are not supported". */
export function notesOf(sentence: string): ReturnType<Wordings> {
  const isClaim = !isInstruction(sentence) && / (?:is|are|must|can|will|has|have) /.test(sentence);
  if (!/^(?!This |It |They |TODO)[\p{L}`]/u.test(sentence)) return [];
  return [
    isClaim && isWhole(sentence) && `note that ${clausesOf(sentence)[0]}`,
    ...quotesOf(sentence).map((quote) => `note ${quote}`),
  ];
}

function describeNames(...[first, alike, all]: Parameters<Wordings>): ReturnType<Wordings> {
  const { topic, action, subject, before = '', path = '', breach } = first;
  const name = labelOf(first);
  if (action === 'renamed')
    return [`rename ${before} to ${name}`, `rename ${lastPart(before)} to ${lastPart(name)}`, `rename ${before}`];
  if (first.isExecutable !== undefined)
    return listsOf(alike.filter((each) => each.isExecutable === first.isExecutable).map(labelOf)).map(
      (list) => `make ${list} ${first.isExecutable ? 'executable' : 'non-executable'}`,
    );
  if (first.translation) return [];
  if (action === 'moved' && topic === 'file' && nameOf(before) !== nameOf(path))
    return [`rename ${nameOf(before)} to ${nameOf(path)}`];
  if (action === 'moved') {
    const moved = alike.flatMap((each) => (folderOf(each.path ?? '') === folderOf(path) ? labelOf(each) : []));
    const lists = moved.length > 3 ? [`${name} and ${moved.length - 1} others`] : listsOf(moved);
    const target = (topic === 'file' ? folderOf(subject) : path) || './';
    const targets = [target, target.replace(/.*\/(?=.)/, '')];
    return [
      ...lists.flatMap((list) => targets.map((place) => `move ${list} to ${place}`)),
      moved.length > 1 && `move code to ${targets[1]}`,
      `move ${name}`,
    ];
  }
  if (action === 'added' || action === 'removed') return describePlace(first, alike);
  const { removed = [], required = [] } = breach?.type === 'fields' ? breach : {};
  const parameters = breach?.type === 'call' && breach.change.type === 'requires' ? breach.change.names : [];
  return [
    ...listsOf([...required, ...parameters.filter(isWhole)]).map((list) => `require ${list} in ${name}`),
    ...listsOf(removed).map((list) => `remove ${list} from ${name}`),
    ...describeByQuote(first, all),
    ...describeUses(first),
    ...(before && !before.endsWith('…') ? describeEdit({ ...first, around: undefined }, alike, all) : []),
  ];
}

/** What can be said of anything: its name. */
export function describePlace(first: DetailedHighlight, alike: DetailedHighlight[]): ReturnType<Wordings> {
  const { topic, action, subject, before = '', after, around, translation } = first;
  const isAssigned = after && around && /^(?:\w+ )?["']?([\w.-]+)["']? ?[:=]/.exec(before)?.[1] === around;
  const verb = VERBS[action];
  const places = subject ? placesOf(first) : [];
  if (topic === 'edit')
    return [
      ...places.map((place) => isAssigned && `update ${around} in ${place}`),
      ...places.map((place) => around && `update ${place} around ${around}`),
      ...places.map((place) => `update ${place}`),
    ];
  if (translation)
    return [
      alike.length === 1 && `${verb} the translations in ${translationName(subject)}`,
      `${verb} the translations`,
    ];
  if (QUOTED.includes(topic)) return [];
  return [
    ...places.map((place) => around && alike.length < 3 && action === 'changed' && `update ${place} around ${around}`),
    topic === 'file' && alike.length > 3 && `${verb} ${labelOf(first)} and ${alike.length - 1} others`,
    ...listsOf([...new Set(alike.map(labelOf))]).map((list) => `${verb} ${list}`),
  ];
}

function isWriting(path: string): boolean {
  return isChangelog(path) || classifyPath(path) === 'docs';
}

function describeDependencies(
  first: DetailedHighlight,
  alike: DetailedHighlight[],
  all: DetailedHighlight[],
): ReturnType<Wordings> {
  const { topic, action, before, after, major } = first;
  const isAlone = action === 'changed' && (alike.length === 1 || major);
  const name = labelOf(first);
  const named = (deed: Action) => all.filter((each) => each.topic === topic && each.action === deed).map(labelOf);
  const [gone, come] = [named('removed'), named('added')];
  if (action === 'moved') return describeNames(first, alike, all);
  return [
    action !== 'changed' && gone.length === 1 && come.length === 1 && `replace ${gone} with ${come}`,
    action !== 'changed' && alike.length === 1 && `${VERBS[action]} the ${topic} ${name}`,
    isAlone && `update ${name} from ${before} to ${after}`,
    isAlone && `update ${name} to ${after}`,
    ...[3, 2, 1].map((count) => {
      const names = [...new Set(alike.map(labelOf))];
      const rest = names.length - count;
      return (
        rest > 1 &&
        names.length > 3 &&
        `${VERBS[action]} ${names.slice(0, count).join(', ')} and ${rest} other dependencies`
      );
    }),
    ...describePlace(first, alike),
  ];
}

import { type Claim, withoutCode } from './stance.js';
import {
  ADD,
  anyOf,
  BUMP,
  EDIT,
  isGeneral,
  MOVE,
  pattern,
  REMOVE,
  RENAME,
  REWORK,
  SUPPLY,
  WORK,
  WORK_VERB,
  wordList,
} from './words.js';

/** `supplied` is as in "comes with". `worked` is any other work, such as a fix, which may have been done elsewhere. */
export type Deed = 'added' | 'removed' | 'renamed' | 'moved' | 'changed' | 'supplied' | 'worked';

/** What a sentence says was done to an object. */
export interface Reading {
  deed: Deed;
  /** The words between the verb and the object, such as "two new". */
  modifiers: string;
  /** Set where the object is only the place of the deed: the "in" of "Fix a typo in `README.md`". */
  link?: string;
  /** What narrows the claim, such as "from the list". Empty where it is about the object as a whole. */
  rest: string;
}

const DEEDS: [Deed, string][] = [
  ['supplied', SUPPLY],
  ['added', ADD],
  ['removed', REMOVE],
  ['renamed', RENAME],
  ['moved', MOVE],
  ['changed', `${EDIT}|${REWORK}|${BUMP}`],
  ['worked', WORK_VERB],
];
const VERB = pattern(DEEDS.map(([, verb]) => verb).join('|'));
const FORMS = DEEDS.map(([deed, verb]) => [deed, new RegExp(`^(?:${verb})$`, 'i')] as const);

const JOINERS = 'and, plus, as well as, along with, together with';
const PREPOSITIONS = `to, for, in, into, of, on, onto, from, with, within, inside, by, as, at, via, under, over, about, around,
  against, before, after, during, alongside, per, until, between`;
/** These start a thought of their own, which the verb before them does not reach. */
const SUBORDINATORS = 'so, that, which, where, when, while, because, since, if, or, but';
const LINK = wordList(`${JOINERS}, ${PREPOSITIONS}, ${SUBORDINATORS}`);
const LAST_LINK = new RegExp(`^(.*)(,|${anyOf(`${JOINERS}, ${PREPOSITIONS}`)})(.*)$`, 'i');
const JOINS = new RegExp(`^(?:,|${anyOf(JOINERS)})$`, 'i');
const BREAK = new RegExp(`[;:(—–]|${anyOf(`${SUBORDINATORS}, between`)}`, 'i');
const CLAUSE_START = pattern(`^.*(?:[,;:(—–]| - |${anyOf('and, but, then, so, plus, by')})`);
/** What ends a statement, or begins its reason. */
const CLAUSE_END = pattern(
  `(?:[,;:!()—–]|\\.(?= |$)| - |${anyOf(`${JOINERS}, but, so, since, because, as, which, that, now that, where, in favo* of, after, given`)}).*`,
);
/** Words that may stand before the verb of a report, beside the general ones. */
const OPENERS = pattern(
  anyOf(`now, first, *ly, further*, moreover, in addition, already, again, went ahead, had to, decided to, chose to, opted to, went on to, made sure to, took care to, took the *y to, while *, along the way,
    on top, these, feature, project, codebase, second, third, new, which, together, re, note that, remember that`),
);
/** Words after the object that take nothing from the claim. */
const ASIDES = pattern(
  anyOf(`too, as well, also, *ly, altogether, for good, now, here, again, first, a bit, a little, up to date, everywhere,
    throughout, from now on, at last, in the process, along the way, while * it, to match, in place, for the first time,
    in this *, by this *, with this *, as part of this *, from the codebase, from the project, from the repo*, from the code,
    from the public API, from the package, to the project, to the codebase, to the repo*`),
);
const AMOUNT = pattern(`${anyOf('couple, handful, set, number, bunch, pair, lot, lots, suite, batch, total')} of`);
/** "Fix parsing `x`" is about the parsing, but these only describe the object. */
const ADJECTIVES = pattern(
  anyOf(
    'existing, missing, failing, matching, corresponding, accompanying, remaining, supporting, wording, formatting',
  ),
);
/** What only this change can have brought. "The new" one may be from an earlier change. */
const NEW = new RegExp(
  `(?<!the |any |all |no )${anyOf('new, brand-new, additional, extra, fresh')}|\\bmore $|${anyOf('added, accompanying, included, attached')}`,
  'i',
);
const AUXILIARIES = `(?:${anyOf('is, are, was, were, has, have, been, got, gets, also, now, both, all, then, *ly')} )*`;
const PASSIVE = new RegExp(
  `^((?: (?:for|on|of|covering|and)(?: \\S+){1,4}?)??)(?::| [-—–])? \\(?(${AUXILIARIES})(${VERB.source})(.*)`,
  'i',
);
/** What may be said of the object in place of a passive verb. */
const STATES: [Deed, string][] = [
  [
    'removed',
    'gone, history, no more, goes away, went away, disappear*, no longer exist*, no longer available, no longer exported, no longer there',
  ],
  ['added', 'new, a new, brand new, brand-new, part of this'],
  ['renamed', 'is now called CODE, is now named CODE, becomes CODE'],
  ['changed', 'gains, gained, gets a*, got a*, now has, now *s the, now *s how, now *s CODE'],
];
const MOST_MODIFIERS = 5;
const MOST_BETWEEN = 10;

/**
 * What the sentence says was done to the matched words: "Removes the unused `hc`", "`hc` was removed", "a new test".
 * A mere mention gives nothing. `ownVerbs` are those that the object may itself go on with: "a test covers it".
 */
export function readAction(claim: Claim, ownVerbs?: RegExp): Reading | undefined {
  const before = withoutCode(claim.before).replace(AMOUNT, '');
  const after = withoutCode(claim.after);
  const passive = readPassive(before, after) ?? readPlace(before, after);
  if (passive) return passive;
  const next = /^ ([\w-]+)/.exec(after)?.[1] ?? '';
  const rest = restOf(after);
  const isSubject = ownVerbs?.test(next) ?? false;
  // In "Add `x` support", the object is the support.
  if (/^[-/']/.test(after) || !(rest === '' || LINK.test(next) || isSubject)) return undefined;
  // "New helper: `x`" and "a helper, `x`" read the same without their mark.
  const unmarked = /^`|[./]/.test(claim.match[0]) ? before.replace(/(?<!CODE)[:,] $|\($/, ' ') : before;
  // "The new migration adds a column", though "the new `x`" may be anybody's.
  if (isSubject && /^the new $/i.test(before) && !claim.match[0].includes('`'))
    return { deed: 'supplied', modifiers: 'new', rest };
  const active = readActive(unmarked.replace(/: (?=CODE)/, ' '));
  const reading = active && !active.link ? active : (readVerbless(unmarked, isSubject) ?? active);
  return reading && { ...reading, rest };
}

function restOf(after: string): string {
  return after.replace(ASIDES, '').replace(CLAUSE_END, '').trim();
}

/** The nearest verb before the object that reports work. In "lets users remove `x`", none does. */
function readActive(before: string): Omit<Reading, 'rest'> | undefined {
  for (const { 0: verb, index } of [...before.matchAll(VERB)].reverse()) {
    if (verb.search(ADJECTIVES) >= 0 && index > 0) continue;
    const between = before.slice(index + verb.length).trim();
    const [, first = '', link, modifiers = between] = LAST_LINK.exec(between) ?? [];
    if (BREAK.test(between) || between.split(' ').length > MOST_BETWEEN || !areModifiers(modifiers)) continue;
    const deed = deedOf(verb);
    const isPlace = link !== undefined && !JOINS.test(link);
    // "A small change to `x`" reports work, though its verb is a noun.
    if (!deed || !isReporter(before.slice(0, index), isPlace && first === '')) continue;
    if (isPlace) return { deed, modifiers: first, link: link.toLowerCase() };
    // The last of "Adds a flag for tests and docs" is not added, but that of "Adds a flag for it and a test" is.
    const isShared = !LINK.test(first.replaceAll(' and ', ' ')) || /^ (?:an?|new|some|\d+|two|three) /i.test(modifiers);
    if (isShared) return { deed, modifiers: modifiers.trim() };
  }
  return undefined;
}

/** Whether the words before a verb make it the change's own: "This PR also", "I have", "a section was", or none at all. */
function isReporter(before: string, mayBeNoun: boolean): boolean {
  const clause = before.replace(CLAUSE_START, '');
  const subject = clause.replace(OPENERS, '');
  if (mayBeNoun && (/\b(?:was|were|been) +$/i.test(subject) || /\bnow $/i.test(clause))) return !BREAK.test(subject);
  return isGeneral(subject) && (mayBeNoun || !/\b(?:to|for|on|of|the|an?|you)\s*$/i.test(subject));
}

/** "New tests for the parser", "backed by a new test", "a test guards against it". */
function readVerbless(before: string, isSubject: boolean): Omit<Reading, 'rest'> | undefined {
  const clause = before.replace(CLAUSE_START, '').trimStart();
  const modifiers = clause.replace(
    /^.*\b(?:with|through|via|is|are|has|have|s|needs|requires|runs?|uses|takes|\w+ed (?:in|by)) /i,
    '',
  );
  const isNew = NEW.test(modifiers) || (isSubject && /^an? /i.test(clause));
  const hasVerb = /\b(?!added)\w+(?:s|ed) (?:an?|the|new) /i.test(modifiers);
  return isNew && areModifiers(modifiers) && !hasVerb ? { deed: 'supplied', modifiers } : undefined;
}

function readPassive(before: string, after: string): Reading | undefined {
  const modifiers = before.replace(CLAUSE_START, '').replace(OPENERS, '').trim();
  if (!areModifiers(modifiers) || modifiers.replace(/database|test/gi, '').search(VERB) >= 0) return undefined;
  const [, scope = '', auxiliaries = '', verb = '', tail = ''] = PASSIVE.exec(after) ?? [];
  const isLabel = /^(?::| [-—–])/.test(after);
  const deed = isLabel || /(?:ed|en|ught|\bput)\b/i.test(verb) ? deedOf(verb) : undefined;
  if (!deed) return readState(modifiers, after);
  const rest = restOf(tail);
  // "`a.ts`: drop the flag" changes the file, and does not drop it.
  if (isLabel && rest !== '') return { deed: deed === 'added' ? 'supplied' : 'worked', modifiers, rest };
  // "`x` is removed on exit" tells what the program does, and "`x` added a bug" what it did.
  const isHabit = deed === 'removed' && /\b(?:is|are|gets)\b/i.test(auxiliaries);
  const isReport = rest === '' || (/^(?:to|for|from|with) /i.test(rest) && !isHabit);
  return isReport ? { deed, modifiers, rest: `${scope} ${rest}`.trim() } : undefined;
}

/** "The wording in `a.md` was improved", "In `a.ts`, the limit is now 5", "most of the change is in `a.ts`". */
function readPlace(before: string, after: string): Reading | undefined {
  if (/^(?:the|my|our) (?:\w+ )?(?:changes?|edits?) (?:to|in) $/i.test(before))
    return { deed: 'changed', modifiers: '', link: 'in', rest: '' };
  const [, subject] = /^(.*?)\b(?:in|of) (?:the )?$/i.exec(before.replace(CLAUSE_START, '')) ?? [];
  if (subject === undefined) return undefined;
  const isWorkedOn =
    subject.trim() === ''
      ? /^, /.test(after) &&
        (/\bnow\b/.test(after) || isGeneral(after.split(VERB, 1)[0] ?? '')) &&
        after.search(pattern(WORK)) >= 0
      : /\b(?:changes?|edits?|diff) (?:is|are|lives?) $/i.test(subject) || readPassive(subject, after)?.rest === '';
  return isWorkedOn ? { deed: 'changed', modifiers: '', link: 'in', rest: '' } : undefined;
}

function readState(modifiers: string, after: string): Reading | undefined {
  for (const [deed, phrases] of STATES) {
    const [said] = new RegExp(`^ ${AUXILIARIES}${anyOf(phrases)}`, 'i').exec(after) ?? [];
    if (said) return { deed, modifiers, rest: deed === 'removed' ? restOf(after.slice(said.length)) : '' };
  }
  return undefined;
}

function areModifiers(text: string): boolean {
  const words = text.replace(ADJECTIVES, '').trim();
  return words.split(' ').length <= MOST_MODIFIERS && !LINK.test(words) && !/[,;:(]|\w{3}ing\b/.test(words);
}

function deedOf(verb: string): Deed | undefined {
  return FORMS.find(([, forms]) => forms.test(verb))?.[0];
}

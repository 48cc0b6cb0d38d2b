import type { Action } from '../model/highlights.js';
import { type Claim, withoutCode } from './stance.js';
import {
  ADD,
  anyOf,
  BUMP,
  EDIT,
  FIX,
  isGeneral,
  MOVE,
  pattern,
  REMOVE,
  RENAME,
  REWORK,
  SUPPLY,
  wordList,
} from './words.js';

/** What a sentence says was done to an object. `supplied` is "comes with", and `fixed` may have been done elsewhere. */
export type Deed = Exclude<Action, 'tidied'> | 'supplied' | 'fixed';

export interface Reading {
  deed: Deed;
  /** The words between the verb and the object, such as "two new". */
  modifiers: string;
  /** What narrows the claim, such as "from the list". Empty where it is about the object as a whole. */
  rest: string;
}

const DEEDS: [Deed, string][] = [
  ['supplied', `${SUPPLY}|${anyOf('includ*')}`],
  ['added', ADD],
  ['removed', REMOVE],
  ['renamed', RENAME],
  ['moved', MOVE],
  ['changed', `${EDIT}|${REWORK}|${BUMP}`],
  ['fixed', FIX],
];
const VERB = pattern(DEEDS.map(([, verb]) => verb).join('|'));
const IS_DEED = DEEDS.map(([deed, verb]) => [deed, new RegExp(`^(?:${verb})$`, 'i')] as const);

const LINKS = `to, for, in, into, of, on, onto, from, with, within, inside, by, as, at, via, under, over, about, around, against,
  before, after, during, so, that, which, where, when, while, because, since, and, or, but, plus, along, alongside, per, until`;
const LINK = wordList(LINKS);
/** "Fix parsing `x`" is about the parsing, but these only describe the object. */
const PARTICIPLE =
  /\b(?!existing|missing|failing|matching|corresponding|accompanying|remaining|supporting)\w{3,}ing\b/i;
const EDIT_NOUN = new RegExp(
  `(?:\\w+ )?${anyOf('change, changes, edit, edits, update, updates, tweak*, fixes, cleanup*, clean-up*, correction*, adjustment*, improvement*, refactor*, rewrite, modification*, additions')}$`,
  'i',
);
const MOST_MODIFIERS = 5;
const AMOUNT = pattern(`${anyOf('couple, handful, set, number, bunch, pair, lot, lots, suite, batch, total')} of`);
const CLAUSE_START = pattern(`^.*(?:[,;:(—–]| - |${anyOf('and, but, then, so, plus')})`);
/** Words that may stand before the verb of a report, beside the general ones. */
const OPENERS = pattern(
  anyOf(`now, finally, first, further*, additionally, lastly, moreover, in addition, newly, simply, completely, fully, entirely,
    properly, already, again, went ahead, took the *y to, while *, along the way, along, on top, by, these, changes, feature,
    fix, new, which, together, re`),
);
/** Words after the object that take nothing from the claim. */
const ASIDE = pattern(
  anyOf(`too, as well, also, accordingly, entirely, completely, altogether, for good, now, here, again, only, first, a bit, a little, *ly, up to date, everywhere, throughout, from now on, at last, in the process, along the way,
    while * it, to match, in place, in this *, by this *, with this *, as part of this *, from the codebase, from the project,
    from the repo*, from the code, from the public API, from the package, to the project, to the codebase, to the repo*`),
);
/** What ends a statement, or begins its reason. */
const END = pattern(
  `(?:[,;:!()—–]|\\.(?= |$)| - |${anyOf('and, but, so, since, because, as, which, that, now that, plus, along with, where, in favour of, in favor of, after, given')}).*`,
);
const AUXILIARIES = `(?:${anyOf('is, are, was, were, has, have, been, got, gets, also, now, both, all, then, newly, completely, entirely')} )*`;
const PASSIVE = new RegExp(
  `^((?: (?:for|on|of|covering|and)(?: \\S+){1,4}?)??):? (${AUXILIARIES})(${VERB.source})(.*)`,
  'i',
);
/** Verbs of the object's own that say the same. */
const STATES: [Deed, RegExp][] = [
  [
    'removed',
    new RegExp(
      `^ ${AUXILIARIES}${anyOf('gone, history, no more, goes away, went away, disappear*, no longer exist*, no longer available, no longer exported, no longer there')}`,
      'i',
    ),
  ],
  ['added', new RegExp(`^ ${AUXILIARIES}(?:an? )?${anyOf('new, brand new, brand-new')}`, 'i')],
  ['renamed', new RegExp(`^ ${anyOf('is now called, is now named, becomes')}(?= CODE)`, 'i')],
  [
    'changed',
    new RegExp(
      `^(?::| [-—–]) (?:${VERB.source})|^ ${anyOf('gains, gained, gets a*, got a*, now has, now documents, now explains, now describes, now mentions, now lists')}`,
      'i',
    ),
  ],
];
/** What only this change can have brought. */
const NEW = wordList('new, brand-new, additional, extra, fresh, more, added, accompanying, included, attached');

/**
 * What the sentence says was done to the matched words: "Removes the unused `hc`", "`hc` was removed", "a new test".
 * A mere mention gives nothing. `isOwnVerb` tells the verbs that the object may itself go on with: "new tests cover it".
 */
export function readAction(claim: Claim, isOwnVerb: (word: string) => boolean = () => false): Reading | undefined {
  // "New helper: `x`" and "a helper, `x`" read the same without their mark.
  const before = withoutCode(claim.before)
    .replace(AMOUNT, '')
    .replace(/(?<!CODE)[:,] $/, claim.match[0].startsWith('`') ? ' ' : '$&');
  const after = withoutCode(claim.after);
  const next = /^ ([\w-]+)/.exec(after)?.[1];
  const rest = restOf(after);
  const isComplete = !/^[-/']/.test(after) && (next === undefined || LINK.test(next) || rest === '' || isOwnVerb(next));
  const active = isComplete ? readActive(before, next !== undefined && isOwnVerb(next)) : undefined;
  return readPassive(before, after) ?? (active && { ...active, rest });
}

/** For a file after "in" or "from": what was done there, as in "Fix a typo in `README.md`". */
export function readActionWithin(claim: Claim): (Reading & { link: string }) | undefined {
  const [, lead, link] = /^(.*) (in|inside|within|from|to|into|of) (?:the )?$/i.exec(withoutCode(claim.before)) ?? [];
  if (lead === undefined || link === undefined || restOf(withoutCode(claim.after)) !== '') return undefined;
  // "A small change to `a.ts`"
  const isNoun =
    EDIT_NOUN.test(lead) &&
    link !== 'from' &&
    isGeneral(lead.replace(CLAUSE_START, '').replace(EDIT_NOUN, '').replace(OPENERS, ''));
  if (isNoun) return { deed: 'changed', modifiers: '', rest: '', link: 'in' };
  const reading = readVerb(
    `${lead} `,
    (words) => words.split(' ').length <= 2 * MOST_MODIFIERS && !/[,;:(]|\b(?:when|that|which|if)\b/.test(words),
  );
  return reading && { ...reading, rest: '', link: link.toLowerCase() };
}

function restOf(after: string): string {
  return after.replace(ASIDE, '').replace(END, '').trim();
}

function readActive(before: string, isSubject: boolean): Omit<Reading, 'rest'> | undefined {
  const direct = readVerb(before, areModifiers);
  if (direct) return direct;
  // The second object of "Adds a flag for it and a test".
  const [, first, modifiers = ''] =
    /^(.*)(?:,|\band|\bplus|\bas well as|\b(?:along|together) with) ([^,]*)$/i.exec(before) ?? [];
  const shared =
    first !== undefined &&
    areModifiers(modifiers) &&
    readVerb(
      first,
      (words) =>
        !/[;:]|\b(?:when|that|which|so|between|both)\b/i.test(words) && words.split(' ').length <= 2 * MOST_MODIFIERS,
    );
  if (
    shared &&
    (!LINK.test(shared.modifiers.replace(/\band\b/g, '')) || /^(?:an?|new|some|\d+|two|three) /i.test(modifiers))
  )
    return { deed: shared.deed, modifiers };
  // No verb at all: "New tests for the parser", "backed by a new test". "The new" one may be from an earlier change.
  const opening = before
    .replace(CLAUSE_START, '')
    .replace(/^.*\b(?:by|with|is|are|has|have|s|needs|requires|run) /i, '')
    .trimStart();
  const isNew =
    (NEW.test(opening) && !/^(?:the new|any|every|each|all)\b/i.test(opening)) ||
    (isSubject && /^an? /i.test(before.replace(CLAUSE_START, '').trimStart()) && !LINK.test(before));
  return isNew && areModifiers(opening) && !/\b(?!added)\w+(?:s|ed) (?:an?|the|new) /i.test(opening)
    ? { deed: 'supplied', modifiers: opening }
    : undefined;
}

/** The nearest verb that reports work, where `fits` accepts the words after it. In "lets users remove", none does. */
function readVerb(before: string, fits: (words: string) => boolean): Omit<Reading, 'rest'> | undefined {
  for (const { 0: verb, index } of [...before.matchAll(VERB)].reverse()) {
    const modifiers = before.slice(index + verb.length).trim();
    const subject = before.slice(0, index).replace(CLAUSE_START, '').replace(OPENERS, '');
    const deed = deedOf(verb);
    const isReport = isGeneral(subject) && !/\b(?:to|for|on|of|the|an?|you)\s*$/i.test(subject);
    if (deed && isReport && fits(modifiers)) return { deed, modifiers };
  }
  return undefined;
}

function readPassive(before: string, after: string): Reading | undefined {
  const modifiers = before.replace(CLAUSE_START, '').replace(OPENERS, '').trim();
  if (!areModifiers(modifiers) || modifiers.search(VERB) >= 0) return undefined;
  const [, scope = '', auxiliaries = '', verb = '', tail = ''] = PASSIVE.exec(after) ?? [];
  const deed = /(?:ed|en|ught|\bput)\b/i.test(verb) ? deedOf(verb) : undefined;
  const state = deed ? undefined : STATES.find(([, words]) => words.test(after));
  if (state && isGeneral(modifiers) && !/^\w+:/.test(before))
    return { deed: state[0], modifiers, rest: state[0] === 'removed' ? restOf(after.replace(state[1], '')) : '' };
  const rest = restOf(tail);
  // "`x` is removed on exit" tells what the program does, and "`x` added a bug" what it did.
  const isReport =
    rest === '' ||
    (/^(?:to|for|from|with) /i.test(rest) && (deed !== 'removed' || !/\b(?:is|are|gets)\b/i.test(auxiliaries)));
  if (!deed || !isReport) return undefined;
  return { deed, modifiers, rest: `${scope} ${rest}`.trim() };
}

function areModifiers(text: string): boolean {
  const words = text.replace(/\b\w+ and (?=\w+ $)/, '').trim();
  return (
    words.split(' ').length <= MOST_MODIFIERS && !/[,;:(]/.test(words) && !LINK.test(words) && !PARTICIPLE.test(words)
  );
}

function deedOf(verb: string): Deed | undefined {
  return IS_DEED.find(([, forms]) => forms.test(verb))?.[0];
}

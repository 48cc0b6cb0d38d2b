import escapeStringRegexp from 'escape-string-regexp';

/** A pattern for any of the phrases, which commas separate. `*` stands for any ending, and `_` for any word. */
export function anyOf(phrases: string): string {
  const sources = phrases
    .trim()
    .split(/,\s*/)
    .sort((a, b) => b.length - a.length)
    .map((phrase) => escapeStringRegexp(phrase).replaceAll('\\*', '\\w*').replaceAll('_', '\\S+'));
  return `(?<![\\w-])(?:${sources.join('|')})(?![\\w-])`;
}

const IRREGULAR: Record<string, string[]> = {
  bring: ['brought'],
  come: ['came'],
  get: ['got'],
  go: ['went', 'gone'],
  make: ['made'],
  take: ['took', 'taken'],
  teach: ['taught'],
  throw: ['threw', 'thrown'],
  write: ['wrote', 'written'],
  rewrite: ['rewrote', 'rewritten'],
};

/** The same for verbs, in every tense: "get rid of" also finds "got rid of". Forms that do not exist do no harm. */
function verbs(phrases: string): string {
  const forms = phrases
    .trim()
    .split(/,\s*/)
    .flatMap((phrase) => {
      const [verb = '', ...rest] = phrase.split(' ');
      const stems = [verb.replace(/e$/, ''), verb.replace(/y$/, 'i'), verb + verb.slice(-1)];
      const regular = stems.flatMap((stem) => [`${stem}es`, `${stem}ed`, `${stem}ing`]);
      return [verb, `${verb}s`, ...regular, ...(IRREGULAR[verb] ?? [])].map((form) => [form, ...rest].join(' '));
    });
  return anyOf([...new Set(forms)].join(','));
}

export const ADD = verbs(
  'add, addition of, introduction of, introduce, define, create, include, implement, write, append',
);
/** These add a test or a migration, and may do other things to a name. */
export const SUPPLY = verbs(
  'author, contribute, include, come with, ship, ship with, contain, provide, bring, bring in, supply, put, put in, put together, set up, scaffold, pull in, backfill, attach, generate, install, take on, throw in, pick up, gain, carry, bundle, adopt, depend on, rely on',
);
export const REMOVE = verbs(
  'remove, removal of, deletion of, cut out, delete, drop, get rid of, take out, rip out, kill, strip, strip out, retire, eliminate, do away with, uninstall, ditch, scrap, purge, prune',
);
export const RENAME = verbs('rename');
export const MOVE = verbs('move, relocate');
export const EDIT = verbs('change, touch, edit, update, affect, alter, modify');
export const REWORK =
  verbs(`refactor, rework, rewrite, tweak, adjust, adapt, correct, improve, extend, expand, revise, reword,
  refresh, amend, simplify, tidy, tidy up, clean up, cleanup, clean-up, touch up, fix up, restructure, reorganize, reorganise, reformat, polish, clarify, overhaul,
  patch, document, redo, revamp, trim, shorten, streamline, modernize, modernise, sync, regenerate, rephrase, increase, strengthen, broaden, enhance, beef up`);
export const BUMP = verbs('bump, upgrade, update, downgrade, pin, move, raise, lift, switch, migrate');
export const UPGRADE = verbs('bump, upgrade, downgrade');
const FIX = verbs('fix, repair');
/** Any verb by which a sentence reports work. */
export const WORK_VERB = `(?:${[ADD, REMOVE, RENAME, EDIT, REWORK, BUMP, FIX].join('|')}|${verbs(
  `extract, replace, expose, export, deprecate, inline, clean, handle, optimize, optimise, teach, make, split, merge, wire, guard,
  harden, tighten, consolidate, cache, convert, validate, port, format, unify, explain, describe, mention, note, list, register,
  enable, disable, set, swap, sort, reorder, keep, reflect, record, rewire, fill in, flesh out, align,
  insert, address, reduce, revert, restore, configure, relax, loosen, rearrange, annotate, comment out, speed up`,
)})`;
/** The same, with the other words that report work. */
export const WORK = `(?:${WORK_VERB}|${anyOf('new, now, no longer, live, lives, gain, gains, gets')})`;

const NUMBER_WORDS =
  'zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty'.split(
    ' ',
  );

export const NUMBER = `(?<![\\w.,#/-])(?:\\d{1,3}(?:,\\d{3})+|\\d+|${NUMBER_WORDS.join('|')}|a single)`;

export function readNumber(text: string): number {
  if (/^\d/.test(text)) return Number(text.replaceAll(',', ''));
  return /single/i.test(text) ? 1 : NUMBER_WORDS.indexOf(text.toLowerCase());
}

/** The words with which a sentence speaks of the change as a whole, and of nothing in particular. */
const GENERAL = new RegExp(
  `^(?:${EDIT}|${FIX}|${verbs(`span, cover, involve, contain, comprise, consist, concern, include, tweak, correct, improve,
    differ, review, come, end, leave, expect, spread, hit, reach, land, weigh, look, see, refactor, cleanup, rewrite, sum, show,
    make, total, amount, count, need, require, limit, confine, restrict, scope, size, stat, diff, patch, commit, branch, pr, mr`)}|${anyOf(`
    a, an, the, this, that, it, its, there, here, we, i, you, my, our, s, ve, is, are, was, were, be, been, being, has, have,
    had, got, get, do, does, did, in, on, of, to, at, for, from, by, with, across, over, up, out, and, so, as, any, some, all,
    every, each, everything, only, just, exactly, merely, one, rename, told, between, against, compared, also, basically,
    essentially, actually, still, overall, altogether, whole, entire, net, effect, result, number, summary, footprint, impact,
    pull, request, changeset, work, main, master, file, files, line, lines, small, tiny, little, minor, large, big, quick,
    simple, trivial, fairly, pretty, quite, rather, very, really, itself`)}|\\d+)$`,
  'i',
);

export function isGeneral(text: string): boolean {
  return countParticular(text) === 0;
}

export function countParticular(text: string): number {
  return (text.match(/[\p{L}\d]+/gu) ?? []).filter((word) => !GENERAL.test(word)).length;
}

export function pattern(source: string): RegExp {
  return new RegExp(source, 'gi');
}

const wordLists = new Map<string, RegExp>();

/** Finds whether a text has any of the phrases of `anyOf`. */
export function wordList(phrases: string): RegExp {
  const list = wordLists.get(phrases) ?? new RegExp(anyOf(phrases), 'i');
  wordLists.set(phrases, list);
  return list;
}

import type { Problem } from '../model/check.js';
import type { DetailedHighlight } from '../model/highlights.js';
import { shortList } from '../model/text.js';
import { describeHighlights } from '../report/highlights/index.js';
import { PLAIN } from '../report/style.js';
import { KINDS, type Kind } from './kinds.js';
import type { Review } from './review.js';
import type { Sentence } from './sentences.js';
import { findStatements, withoutCode } from './stance.js';
import { ADD, anyOf, BUMP, isGeneral, pattern, REMOVE, SUPPLY, wordList } from './words.js';

const NOUNS = pattern(KINDS.map(({ nouns }) => anyOf(nouns)).join('|'));
const DENIES = pattern(
  `\\w*n't\\b|\\bnon(?=[- ]?breaking)|${anyOf(`no, not, none, zero, nothing, never, neither, nor, without, n/a, free, unchanged, untouched,
    unaffected, unmodified, unnecessary, intact, alone, the same, identical, as is, as-is, as * was, as * were, as * is, as * are`)}`,
);
/** Says "no breaking change" in other words. */
const COMPATIBLE = pattern(
  `(?:backwards?[ -]?|fully |API[ -])compatib\\w+|${anyOf('drop-in, nonbreaking, non-breaking, purely additive, strictly additive')}`,
);
const UNHARMED = pattern(
  `(?:all )?(?:existing|current|downstream) (?:API )?${anyOf('code, callers, clients, users, consumers, integrations')} (?:${anyOf('is, are, will, should, do, remain*, still')} )*${anyOf('unaffected, not affected, keep* working, continue* to work, work*')}|(?:remains?|stays?|is) compatible with (?:all )?existing \\w+`,
);
/** What a denial may be made of, beside the general words. */
const FILLER = pattern(
  `${[ADD, SUPPLY, REMOVE, BUMP].join('|')}|${anyOf(`or, new, additional, extra, known, public, external, runtime, database, DB, schema, SQL,
    data, package*, project*, librar*, version*, list, tree, necessary, run, apply, deploy*, merg*, releas*, safe*, cause*, stay*,
    remain*, keep*, kept, left, preserv*, maintain*, retain*, fully, completely, entirely, whatsoever, anything, anyone, anybody,
    existing, current, downstream, user*, consumer*, caller*, client*, code, part, way, worry, about, these, bug, feature, time,
    will, should, m, re, they, their, them, else, either, 100, step*, side`)}`,
);
const EXCEPTION = wordList(
  'other, except, besides, apart, aside, beyond, further, otherwise, unless, else, than, only',
);
const CLAUSE_END = pattern(
  `[,;()—–]|[.!](?= |$)| - |${anyOf('but, so, since, because, which, although, though, while, and')}`,
);
const ONLY_ADDED = pattern(`${ADD}|${SUPPLY}|${anyOf('new, additional, extra')}`);
const ANSWER = /^\W*(?:no|none|n\/a|nothing)\W*$/i;

/** "No breaking changes", "No migration is needed", "Dependencies are unchanged": what reviewers rely on most. */
export function checkDenials({ analysis, sentences }: Review): Problem[] {
  return withAnswers(sentences).flatMap((sentence) =>
    findDenials(sentence).flatMap(({ kind, clause }): Problem[] => {
      const found = kind.found(analysis.evidence).filter((each) => isDenied(each, kind, clause));
      if (found.length === 0) return [];
      const truth = shortList(describeHighlights(found, PLAIN), 2);
      const help = 'Tell the reader of it, or take it out of the change.';
      return [
        {
          code: 'FALSE_CLAIM',
          level: 'error',
          message: `says "${clause.trim()}", but: ${truth}`,
          help,
          line: sentence.line,
        },
      ];
    }),
  );
}

/** A heading or a question, with the "None." below it. */
function withAnswers(sentences: Sentence[]): Sentence[] {
  return sentences.map(({ text, line }, index) => {
    const answer = sentences[index + 1]?.text ?? '';
    return { text: ANSWER.test(answer) ? `${text.replace(/\W+$/, '')}: ${answer}` : text, line };
  });
}

/** The clauses that hold a negation, a kind, and nothing in particular besides. A negation runs on through a list. */
function findDenials({ text, line }: Sentence): { kind: Kind; clause: string }[] {
  // To expect that nothing breaks is to say so.
  const plain = text.replace(
    /\b(?:should|will|would|must)(?= not| be no|n't)|\bwo(?=n't)|(?<=nothing )(?:should|will)|\bneed(?:s|ed)? to\b|\bhave to\b/gi,
    'do',
  );
  const [statement] = findStatements(
    [{ text: plain.replace(UNHARMED, 'nothing breaks'), line }],
    pattern(`${NOUNS.source}|${COMPATIBLE.source}`),
  );
  if (!statement || EXCEPTION.test(withoutCode(text).replace(/\b(?:anything|nothing) else\b|\b[\w-]+[ -]only\b/gi, '')))
    return [];
  let isListing = false;
  return withoutCode(
    text
      .replace(UNHARMED, 'nothing breaks')
      .replace(/^\w+(?:\([^)]*\))?: (?=.*\w \w)(?!.*\b(?:none|needed|required)\W*$)/i, ''),
  )
    .split(CLAUSE_END)
    .flatMap((whole) => {
      const clause = whole.replace(/^.*(?=\b(?:without|with no)\b)/i, '');
      const isCompatible = clause.search(COMPATIBLE) >= 0;
      const said = clause.replace(COMPATIBLE, 'no breaking');
      const denials = said.match(DENIES)?.length ?? 0;
      const others = said.replace(NOUNS, '').replace(DENIES, '');
      const isItem =
        isListing && /^(?:\s|\bn?or\b|\bnew\b|\bchanges?\b|\b(?:is|are|needed|required)\b)*$/i.test(others);
      const isDenial =
        isItem ||
        ((isCompatible ? denials === 1 : denials > 0) &&
          !/\bCODE\b/.test(others) &&
          isGeneral(others.replace(FILLER, '')));
      isListing = isItem || /^\s*(?:\w+ ){0,3}no /i.test(said);
      return KINDS.filter(({ nouns }) => isDenial && wordList(nouns).test(said))
        .filter(({ label }) => label !== 'API change' || !/break/i.test(said))
        .map((kind) => ({ kind, clause }));
    });
}

function isDenied({ action, indirect, breaking }: DetailedHighlight, { label }: Kind, clause: string): boolean {
  if (label === 'breaking change' || label === 'migration') return breaking || label === 'migration';
  // "No tests needed" and "the docs need no change" are opinions.
  if (
    ['test', 'documentation', 'README', 'changelog'].includes(label) &&
    /need|requir|necess|run|fail|break|remov|delet/i.test(clause)
  )
    return false;
  if (/chang|updat|touch|bump|modif|same|upgrad/i.test(clause)) return true;
  if (clause.search(pattern(REMOVE)) >= 0) return action === 'removed';
  return clause.search(ONLY_ADDED) >= 0 || label === 'dependency' ? action === 'added' && !indirect : true;
}

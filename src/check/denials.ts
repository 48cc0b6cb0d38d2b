import { shortList } from '../helpers/text.js';
import type { Analysis } from '../model/analysis.js';
import type { Problem } from '../model/check.js';
import type { DetailedHighlight } from '../model/highlights.js';
import { describeHighlights } from '../report/highlights/index.js';
import { PLAIN } from '../report/style.js';
import { isFileNamed } from './file-claims.js';
import { BREAKING, DEPENDENCIES, KINDS, type Kind } from './kinds.js';
import { isFileName } from './mentions.js';
import type { Review } from './review.js';
import type { Sentence } from './sentences.js';
import { findStatements, withoutCode } from './stance.js';
import { ADD, anyOf, BUMP, countParticular, EDIT, pattern, REMOVE, SUPPLY, wordList } from './words.js';

const nounsOf = ({ nouns, deniedAs }: Kind) => (deniedAs ? `${nouns}, ${deniedAs}` : nouns);
const NOUNS = pattern(`${KINDS.map((kind) => anyOf(nounsOf(kind))).join('|')}|\\bFILE\\b`);
const NEGATIONS = `*n't, no, not, none, zero, nothing, nobody, nobody's, never, neither, nor, without, free, avoids`;
const DENIES = pattern(
  anyOf(`${NEGATIONS}, n/a, unchanged, untouched, unaffected, unmodified, unnecessary, intact, alone, same, identical,
    as is, as-is, as * was, as * were, as * is, as * are, only existing`),
);
const USERS = anyOf('code, callers, clients, users, consumers, integrations, APIs, behavio*, usage*');
/** Other ways to say the same, each with the words that stand for it. */
const PARAPHRASES: [RegExp, string][] = [
  [/(\w+)-free\b/gi, 'no $1'],
  [/(?<=compatib\w+ )with (?:\w+ ){0,2}(?:previous|earlier|older|prior) \w+/gi, ''],
  [pattern(`no (?:impact|effect) on (?:existing|current|downstream) (?:API )?${USERS}`), 'no breaking'],
  [
    pattern(
      anyOf('backward* compatib*, backward*-compatib*, fully compatible, API-compatible, compatible with existing'),
    ),
    'no breaking',
  ],
  [/^compatibility is (?:kept|maintained|preserved)/gi, 'no breaking'],
  [pattern(anyOf('drop-in, nonbreaking, non-breaking, non breaking, *ly additive')), 'no breaking'],
  [
    pattern(
      `(?:existing|current|downstream) (?:API )?${USERS} (?:\\w+ ){0,2}${anyOf('unaffected, not affected, keep* working, to work, still works, still work')}`,
    ),
    'no breaking',
  ],
  [pattern(`${USERS} ${anyOf("don't, do not, won't, will not")} (?:need|have) to change`), 'no breaking'],
  // To expect that nothing breaks is to say so.
  [pattern(`${anyOf("won't, shouldn't, wouldn't, can't, cannot")}`), 'do not'],
  [
    pattern(
      `${anyOf('should, will, would')}(?= not| be no| break| be fully| be non| be backward| remain| stay)|${anyOf('need* to, have to, can be')}`,
    ),
    'do',
  ],
];
/** What a denial may be made of, beside the general words. */
const FILLER = pattern(
  `${[ADD, SUPPLY, REMOVE, BUMP].join('|')}|${anyOf(`or, new, additional, extra, known, aware, before, dev, third-party, public, external, runtime, database, DB, SQL,
    data, version*, list, tree, necessary, run*, apply, deploy*, merg*, releas*, safe*, cause*, stay*, remain*, keep*, kept, left,
    preserv*, maintain*, retain*, full, *ly, whatsoever, anything, anyone, anybody, existing, current, older, previous, downstream,
    user*, consumer*, caller*, client*, code, part, way, worry, about, these, bug, feature, time, m, re, they, their, them,
    careful, sure, else, either, step*, side, use*, project*, behavio*`)}`,
);
/** With these, it is said of a part, or of what the program does. */
const EXCEPTION = wordList(
  'other, except, besides, apart, aside, beyond, further, otherwise, unless, than, if, when, CODE',
);
const CLAUSE_END = pattern(
  `[,;()—–]|[.!](?= |$)| - |${anyOf('but, so, since, because, which, although, though, while, and')}|(?=\\bwith(?:out| no)\\b)`,
);
/** A clause that starts with the denial of a kind that reviewers rely on may go on with this many words of its own. */
const MOST_PARTICULAR = 3;

/** "No breaking changes", "No migration is needed", "Dependencies are unchanged": what reviewers rely on most. */
export function checkDenials({ analysis, sentences }: Review): Problem[] {
  return sentences.flatMap(({ text, line }) => {
    const found =
      text.search(DENIES) < 0 && !/compat|break|work|additive|drop-in|-free/i.test(text)
        ? []
        : findDenied({ text, line }, analysis);
    if (found.length === 0) return [];
    const message = `says "${text.replace(/\.$/, '')}", but: ${shortList(describeHighlights(found, PLAIN), 2)}`;
    const help = 'Tell the reader of it, or take it out of the change.';
    return { code: 'FALSE_CLAIM', level: 'error', message, help, line };
  });
}

/** What the change has, of all that the sentence denies. */
function findDenied({ text, line }: Sentence, { evidence }: Analysis): DetailedHighlight[] {
  const files = Array.from(text.matchAll(/`([^`\s]+)`/g), ([, name = '']) => name).filter((name) => isFileName(name));
  const marked = files.length === 1 ? text.replace(`\`${files[0]}\``, 'FILE') : text;
  const plain = PARAPHRASES.reduce((said, [words, same]) => said.replace(words, same), withoutCode(marked));
  if (
    findStatements([{ text: plain, line }], NOUNS).length === 0 ||
    wordList('except, besides, apart, aside, other than').test(plain)
  )
    return [];
  const clauses = plain.replace(/(?<=\bnot \w+), (?=\w+ or )/gi, ' or ').split(CLAUSE_END);
  let isListing = false;
  return clauses.flatMap((clause) => {
    // The "no" of "no migrations, new variables or breaking changes" runs on.
    const isItem =
      isListing &&
      countParticular(clause.replace(NOUNS, '').replace(FILLER, '')) === 0 &&
      !/\b(?:the|an?|adds?|has|was|were)\b/i.test(clause);
    isListing = isItem || /^\s*(?:\w+ ){0,3}no /i.test(clause);
    const kinds = KINDS.filter(
      (kind) => wordList(nounsOf(kind)).test(clause) && (isItem || isDenial(clause, kind.isReliedOn)),
    );
    // "No breaking API changes" allows for others.
    const denied = kinds.includes(BREAKING) && !/\bn?or\b/i.test(clause) ? [BREAKING] : kinds;
    const isFileDenied =
      /\bFILE\b/.test(clause) &&
      /chang|touch|modif|edit/i.test(clause) &&
      isDenial(clause.replace(FILLER, 'particular'));
    return [
      ...denied.flatMap((kind) => kind.found(evidence).filter((each) => isCovered(each, kind, clause))),
      ...evidence.highlights.filter(
        ({ topic, path }) => isFileDenied && topic === 'file' && isFileNamed(files[0] ?? '', path),
      ),
    ];
  });
}

/** One negation, and nothing in particular besides. "Not backwards compatible" has two. */
function isDenial(clause: string, isReliedOn = false): boolean {
  const negations = clause.match(pattern(anyOf("not, *n't, no"))) ?? [];
  if (
    clause.search(DENIES) < 0 ||
    /(?:not|n't|no longer) (?:\w+ )?no breaking|no breaking\w*: no\b/i.test(clause) ||
    negations.length > 2 ||
    EXCEPTION.test(clause)
  )
    return false;
  const rest = clause.replace(/^\s*\w+: (?=no )/i, '');
  const isLeading =
    isReliedOn && new RegExp(`^\\s*(?:there \\w+ |with )?(?:no|without) (?:\\w+ )?(?:${NOUNS.source})`, 'i').test(rest);
  return (
    countParticular(rest.replace(NOUNS, '').replace(DENIES, '').replace(FILLER, '')) <=
    (isLeading ? MOST_PARTICULAR : 0)
  );
}

/** Whether the clause's verb covers what happened: "no new dependencies" allows for an upgrade. */
function isCovered({ action, indirect }: DetailedHighlight, kind: Kind, clause: string): boolean {
  // "No tests needed" is an opinion.
  if (!kind.isReliedOn && /need|requir|necess|run|fail|break/i.test(clause)) return false;
  if (kind === BREAKING || kind.label === 'migration') return true;
  // The facts do not tell a dependency for development from one for production.
  if (kind === DEPENDENCIES && /\b(?:run-?time|prod|dev|peer|optional)\w*[ -]?dep/i.test(clause)) return false;
  const says = (verb: string) => clause.search(pattern(verb)) >= 0;
  const isNew = says(anyOf('new, additional, extra'));
  if (!isNew && (says(`${EDIT}|${BUMP}`) || says(anyOf('un*ed, same, none, as * was')))) return true;
  if (action === 'removed') return says(REMOVE);
  return action === 'added' && !indirect && (!says(REMOVE) || says(ADD));
}

import { findCodeEdits } from '../facts/history/index.js';
import { shortList } from '../helpers/text.js';
import type { Problem } from '../model/check.js';
import type { Review } from './review.js';
import { type Claim, findClaims } from './stance.js';
import { EDIT, isGeneral, pattern } from './words.js';

const DOCS = /\b(?:docs?|documentation|readme(?:\.md)?|markdown|prose)\b/gi;
const ONLY =
  /\b(?:only|just|pure(?:ly)?|solely|strictly|exclusively|entirely|merely|simply|limited|confined|restricted|all(?= (?:of )?(?:the )?(?:changes|edits))|every(?:thing| (?:change|edit))|100|nothing(?: \w+){0,2}? (?:but|else|more|outside|except|besides|beyond|other than|apart from)|nothing (?:else|more))\b/gi;
const CODE = /\b(?:(?:source|production|application|runtime|actual) )?(?:code|sources?)\b/gi;
const SPARED = /\b(?:no|not|zero|none|without|nothing|untouched|unchanged|alone|intact)\b|n't\b/gi;
const BESIDE_DOCS = /\b(?:comments?|typos?|wording|spelling|text|clean-?up|clarifications?|pages?)\b/gi;
const CLAUSE =
  /(?<=^|[,;:(—–] ?| (?:-|as|since|because|so) )(?:(?! (?:-|as|since|because|so) )[^,;:()—–.!?]|\.(?=\w))+/g;
/** These say so, whatever follows. */
const PHRASE = pattern(
  `${DOCS.source}[ -]only (?:change|update|edit|fix|tweak|PR|MR|commit|patch)\\b|` +
    `\\b(?:this|it)(?: \\w+)? (?:only|just) (?:${EDIT}|fixes) (?:the )?${DOCS.source}(?= (?:to|for|about|with|on|so) )(?!.*\\band\\b)`,
);
/** The words describe a part of the change, or changes in general. */
const NARROWED =
  /`|\b(?:for|on|when|detect\w*|skip\w*|ignor\w+|treat\w*|rest|otherwise|other|second|last|first|remaining|flag|label|the (?!change|diff|patch|only)\w+ (?:change|edit|commit))\b/i;

export function checkDocsOnly({ analysis, sentences }: Review): Problem[] {
  const claim = [...findClaims(sentences, CLAUSE).filter(saysDocsOnly), ...findClaims(sentences, PHRASE)].find(
    ({ before }) => !NARROWED.test(before),
  );
  const { files, symbols } = analysis.evidence;
  const code = claim ? findCodeEdits(files, symbols.cosmetic).map(({ path }) => path) : [];
  if (!claim || code.length === 0) return [];
  return [
    {
      code: 'NOT_DOCS_ONLY',
      level: 'error',
      message: `says "${claim.match[0].trim()}", but code changed in ${shortList(code)}`,
      help: 'Describe the code change, or take it out of this change.',
      line: claim.line,
    },
  ];
}

/** A clause that says "only docs" or "no code" in any order, and nothing in particular besides. */
function saysDocsOnly({ match: [clause] }: Claim): boolean {
  const has = (words: RegExp) => clause.search(words) >= 0;
  const without = (...lists: RegExp[]) => lists.reduce((text, words) => text.replace(words, ''), clause);
  if (has(CODE))
    return (
      has(SPARED) &&
      !/\b(?:not|n't) (?:only|just)|\b(?:need|requir|cover)/i.test(clause) &&
      isGeneral(without(CODE, ONLY, SPARED, DOCS, BESIDE_DOCS))
    );
  return has(DOCS) && has(ONLY) && isGeneral(without(ONLY, DOCS, BESIDE_DOCS));
}

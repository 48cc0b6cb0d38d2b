import type { Problem } from '../model/check.js';
import type { ClassifiedFile, Evidence } from '../model/evidence.js';
import { shortList } from '../model/text.js';
import type { Review } from './review.js';
import { findClaims } from './stance.js';
import { EDIT, pattern } from './words.js';

const DOCS = '(?:docs?|documentation|readme(?:\\.md)?|markdown|prose)(?: files?)?';
const ONLY = '(?:only|just|purely|solely|strictly|exclusively|entirely|merely|nothing but|pure)';
const CHANGE = '(?:changes?|updates?|edits?|fix(?:es)?|tweaks?|PR|MR|commit|patch|pull request|diff|clean-?up|work)';
const END = '(?= ?[.,;:!)—–]| - | \\(|$| (?:here|in this|and nothing))';
const CODE = '(?:(?:source|production|application|runtime) )?(?:code|source)(?: files?)?';
const CLAIM = pattern(
  [
    `\\b${DOCS}(?: ${CHANGE})?[ -]only(?:${END}| ${CHANGE}\\b)`,
    `\\b${ONLY} (?:(?:${EDIT}|fixes|concerns|involves|to|in|an?|the|some|our) )+${DOCS}(?: ${CHANGE})?${END}`,
    `\\b${ONLY} (?:the |an? )?${DOCS} (?:${CHANGE}${END}|(?:(?:is|are|was|were|has|have|been|got) )*(?=\\w+ed\\b)${EDIT})`,
    `(?:^|\\b(?:${EDIT}|is|it's) )${ONLY} (?:the )?${DOCS}${END}`,
    `\\b(?:limited|confined|restricted) to (?:the )?${DOCS}${END}`,
    `\\b(?:all|every) (?:of )?(?:the )?${CHANGE} (?:is|are) (?:in |to )?(?:the )?${DOCS}${END}`,
    `\\bnothing (?:outside|except|besides|beyond|other than|apart from) (?:of )?(?:the )?${DOCS}\\b`,
    // These deny something, and so state that the change leaves the code alone.
    `\\b(?:no|zero) (?:${CODE} (?:changes?|(?:(?:is|are|was|were|has been) )?(?=\\w+ed\\b)${EDIT})|changes? to (?:the |any )?${CODE})${END}`,
    `\\b(?:does not|doesn't|did not|didn't) ${EDIT} (?:any |the )?${CODE}${END}`,
    `\\b${CODE} (?:is|was|are|remains?) (?:untouched|unchanged)${END}`,
  ].join('|'),
);
/** The words describe a part of the change, or changes in general. */
const NARROWED =
  /`|\b(?:for|on|when|detect\w*|skip\w*|ignor\w+|treat\w*|rest|otherwise|other|second|last|first|remaining|flag|label|the (?!change|diff|patch|only)\w+ (?:change|edit|commit))\b/i;
const COMMENT = /^\s*(?:$|\/\/|\/\*|\*|#(?!\[|include|define|if)|--|<!--|""")/;

export function checkDocsOnly({ analysis, sentences }: Review): Problem[] {
  const claim = findClaims(sentences, CLAIM).find(({ before }) => !NARROWED.test(before));
  const code = claim ? changedCode(analysis.evidence) : [];
  if (!claim || code.length === 0) return [];
  return [
    {
      code: 'NOT_DOCS_ONLY',
      level: 'error',
      message: `says "${claim.match[0]}", but code changed in ${shortList(code)}`,
      help: 'Describe the code change, or take it out of this change.',
      line: claim.line,
    },
  ];
}

/** Comments are documentation, and so is the code of a documentation site. */
function changedCode({ files, symbols }: Evidence): string[] {
  const cosmetic = new Set(symbols.cosmetic);
  return files
    .filter((file) => file.kind === 'source' || file.kind === 'migration')
    .filter(
      (file) => !cosmetic.has(file.path) && !/(^|\/)(docs?|website)\//.test(file.path) && !changesOnlyComments(file),
    )
    .map((file) => file.path);
}

function changesOnlyComments({ hunks, status }: ClassifiedFile): boolean {
  if (status !== 'modified' || !hunks) return false;
  return hunks.every((hunk) => hunk.every((line) => line.kind === ' ' || COMMENT.test(line.text)));
}

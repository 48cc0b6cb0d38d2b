import type { Problem } from '../model/check.js';
import type { ClassifiedFile } from '../model/evidence.js';
import { addedLines } from '../model/hunks.js';
import type { Review } from './review.js';
import { findClaims } from './stance.js';
import { ADD, pattern } from './words.js';

/** Words that cannot stand between "add" and the "tests" that are added. */
const LINK =
  '(?:no|zero|to|for|in|into|of|on|from|when|with|by|so|that|the|as|before|after|during|around|runs?|running|existing|skip\\w*|flaky|failing|fix\\w*|support|and|or)\\b';
const QUALITY = `(?:(?:an? )?(?:couple|handful|set|number|bunch|pair|lots?|suite) of |a failing )?(?:(?!${LINK})[\\w-]+ ){0,3}?`;
const TESTS =
  '(?:test[ -]?cases?|test (?:coverage|suites?|files?)|(?:unit|regression|integration|e2e) coverage|(?:unit|model|request|system|feature|controller|regression) specs?|specs(?= for| cover|\\W*$)|tests\\b|test(?=[.,;:)]|$| (?:for|to|that|which|of|in|and|on|with|was|is|has|first|too|as|so|here|\\w+ing|(?:cover|check|guard|assert|show|confirm|pin|fail|ensure|prove|exercise|reproduce|verifie|demonstrate)s)\\b))(?![-`]|/(?!docs\\b)|\\.\\w| (?:scripts?|commands?|jobs?|steps?|folder|directory|section|badge|target)\\b)';
const CLAIM = pattern(
  [
    `\\b(?:${ADD}|(?:extend|expand|updat|improv|increas|strengthen|backfill|adjust|adapt|broaden|enhanc|grow)(?:e|es|s|ed|ing)?|(?:comes?|ships?|along|together|complete) with|accompanied by|plus|(?:contain|provid|bring|suppl(?:y|i))(?:e|es|s|ed|ing)?|put) (?:the (?=missing|new|first|necessary|corresponding|relevant|unit|regression|test suite|tests(?:\\W*$| (?:to|for|with|accordingly)\\b)))?(?:\\w+ and )?${QUALITY}${TESTS}`,
    `\\b(?:new|additional|extra|fresh|accompanying|newly (?:added|written)|(?:an?|the) added) ${QUALITY}(?:${TESTS}|spec\\W*$)`,
    `\\b(?:tests?|(?:test|regression|e2e) (?:cases?|coverage|suite)|specs)(?: (?:for|covering|of|and)(?: \\S+){1,4}?)?:? (?:(?:is|are|was|were|has|have|been|also|now|got) )*(?:added|included|written|updated|extended|expanded|provided|attached|accompan(?:y|ies))\\b`,
    `\\b${ADD} (?:more |some )?coverage (?:for|of)\\b`,
    `\\bcover(?:s|ed|ing)? (?:\\S+ ){0,6}?with ${QUALITY}${TESTS}`,
    `(?<=\\b(?:${ADD}|fix(?:es|ed)?)\\b(?: [\\w-]+){0,6},? )(?:and|with) (?:(?:an?|its|their|some|unit|regression|matching|corresponding) )*(?:tests|(?<=a )test)(?=[.,;)]|$| (?:for|and|to|too)\\b)`,
    `(?:(?:^|[,(] ?)with|\\bnow (?:has|have|covered by)) ${QUALITY}${TESTS}`,
  ].join('|'),
);
const TEST_PATH = /test|spec|fixture|e2e|snap|playground|bench|\.feature$/i;
const TEST_LINE =
  /\b(?:assert|expect\(|it\(|describe\(|def test|func Test|unittest)|#\[\w*test|^\s*>>> |^\s*\/\/[/!] ?```/;

export function checkTestsAdded({ analysis, sentences }: Review): Problem[] {
  const { report, evidence } = analysis;
  const [claim] = findClaims(sentences, CLAIM);
  const examined = new Set(evidence.files.map((file) => file.path));
  const ignoredTest = report.facts.files.some((file) => file.kind === 'test' && !examined.has(file.path));
  if (!claim || ignoredTest || evidence.files.some(mayAddTests)) return [];
  if (/^(updat|improv|adjust|adapt)/i.test(claim.match[0]) && report.facts.files.some((file) => file.kind === 'test'))
    return [];
  return [
    {
      code: 'NO_TESTS_ADDED',
      level: 'error',
      message: `says "${claim.match[0].replace(/^\W+/, '')}", but no test was added or edited`,
      help: 'Add the tests to the change, or take the claim out.',
      line: claim.line,
    },
  ];
}

/** Wider than the classifier, because a project may test in ways that it does not know. */
function mayAddTests(file: ClassifiedFile): boolean {
  if (file.changesTests) return true;
  if (file.additions === 0 || file.kind === 'docs' || file.kind === 'lockfile' || file.kind === 'manifest')
    return false;
  const lines = addedLines(file).map((line) => line.text);
  if (file.kind === 'ci') return lines.some((line) => /test|fixture/i.test(line));
  return (
    (file.kind !== 'source' && TEST_PATH.test(file.path)) ||
    file.kind === 'test' ||
    lines.some((line) => TEST_LINE.test(line))
  );
}

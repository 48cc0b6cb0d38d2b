import { outlineOf } from '../code/markdown.js';
import { redactSecrets } from '../facts/secrets/index.js';
import type { Analysis } from '../model/analysis.js';
import type { Skipped } from '../model/change.js';
import type { Problem, Verdict } from '../model/check.js';
import { ChangeFactsError } from '../model/errors.js';
import { findMarker } from '../report/draft/seal.js';
import { checkBreaking } from './breaking.js';
import { checkConvention } from './convention.js';
import { checkDenials } from './denials.js';
import { checkDocsOnly } from './docs-only.js';
import { checkFingerprint, checkPlaceholders, checkSamples, checkSections } from './draft-state.js';
import { checkFileCounts } from './file-counts.js';
import { withoutGitComments } from './git-comments.js';
import { checkKinds } from './kind-claims.js';
import { checkLineCounts } from './line-counts.js';
import { checkNamed } from './named.js';
import { checkNames } from './names.js';
import type { Review } from './review.js';
import { sentencesOf } from './sentences.js';
import { checkTestCounts } from './test-counts.js';
import { checkTestRun } from './test-run.js';
import { checkVersions } from './versions.js';

const LONGEST = 1_000_000;
const MOST_SENTENCES = 2000;

interface CheckOptions {
  /** Otherwise it may be a commit message, where `#` starts a comment. */
  isMarkdown?: boolean;
  /** Lines that come from the facts or a template, and so are nobody's claims. */
  given?: string;
  /** Only its lines can be samples. A draft may quote a commit that looks like one, as in "Closes #123". */
  template?: string;
}

/** Holds a summary or commit message against the change. */
export async function checkText(text: string, analysis: Analysis, options: CheckOptions = {}): Promise<Verdict> {
  const { source } = analysis.report;
  const marker = findMarker(text)?.marker;
  const isSummary = Boolean(options.isMarkdown || marker);
  const message = withoutGitComments(text, isSummary);
  if (message.length > LONGEST)
    throw new ChangeFactsError('FILE_ERROR', 'a text to check may have a million characters at most');
  const lines = outlineOf(redactSecrets(message));
  const linesIn = (part = '') => new Set(part.split('\n').map((line) => line.trim()));
  const skipped: Skipped[] = [];
  const sentences = sentencesOf(lines, linesIn(options.given));
  const review: Review = {
    analysis,
    sentences: sentences.slice(0, MOST_SENTENCES),
    skip: (reason) => skipped.push({ check: 'claims', reason }),
  };
  if (sentences.length > MOST_SENTENCES) review.skip(`only the first ${MOST_SENTENCES} sentences were read`);
  const stale = marker ? checkFingerprint(marker, source) : [];
  // Against the wrong change, every line would be a second report of that one cause.
  if (stale.length > 0) review.skip('the claims of a stale draft are not compared');
  const problems = [
    ...stale,
    ...checkPlaceholders(lines, marker),
    ...checkSamples(lines, linesIn(options.template), isSummary ? 'error' : 'warning'),
    ...(marker ? checkSections(lines, marker) : []),
    ...(stale.length > 0 ? [] : [...(await checkClaims(review)), ...checkBreaking(review, lines)]),
    ...checkTestRun(review, lines),
    ...(isSummary ? [] : checkConvention(lines, analysis)),
  ];
  const passed = problems.every((problem) => problem.level !== 'error');
  return { ok: true, passed, problems: ordered(problems), skipped, source, schemaVersion: 1 };
}

async function checkClaims(review: Review): Promise<Problem[]> {
  const checks = [checkFileCounts, checkLineCounts, checkTestCounts, checkKinds, checkDenials, checkDocsOnly];
  const unknown = await checkNames(review);
  // That a name does not exist says it all.
  const withoutArguments = (name: string) => name.replace(/\(.*/, '');
  const absent = new Set(unknown.map(({ name }) => withoutArguments(name)));
  const named = (await checkNamed(review)).filter(({ name }) => !absent.has(withoutArguments(name)));
  const ofNames = [...unknown, ...named].map(({ problem }) => problem);
  return [...ofNames, ...(await checkVersions(review)), ...checks.flatMap((check) => check(review))];
}

/** Errors first, by line. A message is given once, however often the text repeats the claim. */
function ordered(problems: Problem[]): Problem[] {
  const seen = new Set<string>();
  return problems
    .sort((a, b) => Number(a.level !== 'error') - Number(b.level !== 'error') || (a.line ?? 0) - (b.line ?? 0))
    .filter(({ message }) => !seen.has(message) && seen.add(message));
}

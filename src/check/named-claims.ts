import { languageOf } from '../code/languages/index.js';
import { hasWord } from '../code/words.js';
import type { Analysis } from '../model/analysis.js';
import type { Problem } from '../model/check.js';
import type { FileFact } from '../model/files.js';
import type { Action, DetailedHighlight } from '../model/highlights.js';
import { type Deed, type Reading, readAction, readActionWithin } from './actions.js';
import { EXTENSION } from './mentions.js';
import type { Review } from './review.js';
import { type Claim, findClaims } from './stance.js';
import { anyOf, pattern, wordList } from './words.js';

const KIND =
  anyOf(`function*, method*, class, helper*, hook, component, interface, type, struct, constant, enum, export*, utility,
  util, wrapper, file*, module, script, page, dependency, package, library, gem, crate, endpoint, route`);
/** A code span, a path, a call or a name with a hump or underscore, and then perhaps what it is. */
const NAME = pattern(
  `(?:\`([^\`]+)\`|(?<![^\\s(])(?=\\S*[/_(.A-Z])([\\w.][\\w./-]*\\w(?:\\(\\))?)(?![\\w/@-]))(?: ${KIND})?`,
);
const CODE_LIKE = /^[a-z]{2,}[A-Z][a-z]|[a-z\d]_[a-z]|\(\)$/;
const IDENTIFIER = /^(?:[\w$]+(?:\.|::|#))*([A-Za-z_$][\w$]+)(?:\(.*\))?$/;
const ROUTE = /^(?:GET|POST|PUT|PATCH|DELETE) .*\/([a-z][\w-]+)(?:\/[:{<][^/]*)*\/?$/;
const PACKAGE = /^@?[a-z][\w./-]*$/;
const DEFINING = [
  'function',
  'def',
  'class',
  'func',
  'fn',
  'fun',
  'interface',
  'type',
  'struct',
  'enum',
  'export const',
];
/** What was done is to the words around the name: "Add a link to `a.md`", "remove the call to `f`". */
const POINTER = wordList(
  'link*, reference*, pointer*, path*, call*, use*, usage*, import*, mention*, redirect*, support, access',
);
const MOST_CLAIMS = 200;

/** What a text says was done to a file, a definition or a package that it names: "Removes `hc`." */
export async function checkNamedActions({ analysis, sentences }: Review): Promise<Problem[]> {
  const problems: Problem[] = [];
  for (const claim of findClaims(sentences, NAME).slice(0, MOST_CLAIMS)) {
    const name = (claim.match[1] ?? claim.match[2] ?? '').replace(/^\.\/|:\d+$/g, '');
    const truth = EXTENSION.test(name)
      ? await refuteOfFile(name, claim, analysis)
      : await refuteOfName(name, claim, analysis);
    if (!truth) continue;
    const help = 'Say what the change does to it, or make that part of the change.';
    problems.push({
      code: 'FALSE_CLAIM',
      level: 'error',
      message: `says that \`${name}\` ${truth}`,
      help,
      line: claim.line,
    });
  }
  return problems;
}

async function refuteOfFile(name: string, claim: Claim, analysis: Analysis): Promise<string | undefined> {
  const direct = readAction(claim);
  const within = direct ? undefined : readActionWithin(claim);
  const isDocs = /\.(?:mdx?|rst|adoc|txt)$/i.test(name);
  const deed =
    (direct && deedOnName(direct, claim)) ?? (within && isDoneWithin(within, isDocs) ? 'changed' : undefined);
  if (!deed || deed === 'supplied' || (deed === 'fixed' && !isDocs) || POINTER.test(direct?.modifiers ?? ''))
    return undefined;
  const isNamed = (path = '') => `/${path}`.toLowerCase().endsWith(`/${name.toLowerCase()}`);
  const { files } = analysis.report.facts;
  const changed = files.filter((file) => isNamed(file.path) || isNamed(file.oldPath));
  // "Add `a.js` to the bundle" and "update `tsconfig.json` on start" change lines that name the file.
  const isQuoted = countInLines(name, deed === 'removed' ? '-' : deed === 'added' ? '+' : '+- ', analysis) > 0;
  if (isQuoted && (direct?.rest || (changed.length === 0 && !isDocs && !name.includes('/')))) return undefined;
  if (changed.length === 0) {
    const exists = (await analysis.repository?.after.list())?.some(isNamed);
    const isNarrowed = direct?.rest && (deed === 'added' || deed === 'removed');
    return exists && !isNarrowed ? `is ${deed}, but the change does not touch it` : undefined;
  }
  const statuses = (
    {
      added: ['added', 'copied', 'renamed'],
      removed: ['deleted', 'renamed'],
      renamed: ['renamed', 'deleted', 'added'],
      moved: ['renamed', 'deleted', 'added'],
    } as Partial<Record<string, FileFact['status'][]>>
  )[deed];
  if (
    !statuses ||
    changed.some(({ status }) => statuses.includes(status)) ||
    (direct?.rest && deed !== 'renamed' && !/^(?:with|for) /.test(direct.rest))
  )
    return undefined;
  return `is ${deed}, but it is ${changed[0]?.status === 'modified' ? 'only edited' : changed[0]?.status}`;
}

/** To bring or include a name says little, unless it is new, or is brought up to date. */
function deedOnName({ deed, modifiers }: Reading, { after }: Claim): Deed {
  if (deed !== 'supplied') return deed;
  if (/\bnew\b/i.test(modifiers)) return 'added';
  return /^ (?:up to date|in(?:to)? line)/.test(after) ? 'changed' : deed;
}

/** A bug that shows in one file may be fixed in another. */
function isDoneWithin({ deed, link, modifiers }: Reading & { link: string }, isDocs: boolean): boolean {
  if (POINTER.test(modifiers) && !link.includes('in')) return false;
  if (link === 'from') return deed === 'removed' || deed === 'moved';
  if (link.endsWith('to')) return deed === 'added' || deed === 'moved';
  return (
    deed !== 'supplied' &&
    (isDocs || (link !== 'of' && deed !== 'fixed') || /typo|comment|wording|format/i.test(modifiers))
  );
}

async function refuteOfName(name: string, claim: Claim, analysis: Analysis): Promise<string | undefined> {
  if (claim.match[1] === undefined && !CODE_LIKE.test(name)) return undefined;
  const onPackage =
    /\b(?:dependency(?: on|,|:)?|(?<=(?:depends?|rel(?:y|ies)) on|installs?|installed|pulls? in|pulled in)) $/i.exec(
      claim.before,
    );
  const reading = readAction(
    onPackage ? { ...claim, before: `${claim.before.slice(0, onPackage.index).trimEnd()} dependency ` } : claim,
  );
  if (
    !reading ||
    POINTER.test(reading.modifiers) ||
    analysis.evidence.files.some((file) => !file.hunks && !file.binary)
  )
    return undefined;
  const isPackage =
    PACKAGE.test(name) &&
    /dependency|package|library|gem|crate/i.test(
      `${reading.modifiers} ${claim.match[0].replace(name, '')} ${/^ as an? .*/.exec(claim.after)}`,
    );
  const word = isPackage ? name : (ROUTE.exec(name) ?? IDENTIFIER.exec(name))?.[1];
  const deed = reading.deed === 'supplied' && isPackage ? 'added' : deedOnName(reading, claim);
  if (word === undefined || deed === 'supplied' || deed === 'fixed') return undefined;

  const isNamed = (subject = '') => subject === word || subject.split(/[.:#/ ]/).at(-1) === word;
  const own = analysis.evidence.highlights.filter(
    ({ topic, action, subject, before }) =>
      !['edit', 'test', 'comment', 'message'].includes(topic) &&
      (isNamed(subject) || (action === 'renamed' && isNamed(before))),
  );
  if (own.some((each) => agrees(deed, each))) return undefined;
  if (
    analysis.report.facts.files.some(
      ({ path, oldPath = '' }) => fold(path + oldPath).includes(fold(word)) && word.length > 3 && deed === 'changed',
    )
  )
    return undefined;
  if (deed === 'changed')
    return (await isLeftAlone(word, analysis)) ? 'is changed, but the change does not touch it' : undefined;

  const side = deed === 'added' ? '+' : '-';
  const isFile = analysis.report.facts.files.some(
    ({ path, oldPath = '', status }) => status !== 'modified' && fold(path + oldPath).includes(fold(word)),
  );
  if (isFile) return undefined;
  if (countInLines(word, deed === 'renamed' ? '+-' : side, analysis) === 0)
    return `is ${deed}, but no ${side === '+' ? 'added' : 'removed'} line has it`;
  const isWhole =
    reading.rest === '' ||
    (deed === 'renamed' && /^to /.test(reading.rest)) ||
    (deed === 'added' &&
      /^(?:to|for) (?!the |CODE|\S*[./])/.test(reading.rest) &&
      /function|helper|method|class/.test(claim.match[0] + reading.modifiers));
  if (
    !isWhole ||
    deed === 'moved' ||
    !(own.some(isDefinition) || (!isPackage && (await isDefinedThroughout(word, analysis))))
  )
    return undefined;
  return `is ${deed}, but it ${deed === 'added' ? 'was there before' : 'is still there'}`;
}

function agrees(deed: Action, { action }: DetailedHighlight): boolean {
  return (
    deed === 'changed' ||
    action === deed ||
    action === 'renamed' ||
    action === 'moved' ||
    (deed === 'renamed' && action !== 'changed')
  );
}

function isDefinition({ topic }: DetailedHighlight): boolean {
  return topic === 'export' || topic === 'symbol' || topic === 'dependency';
}

/** `--dry-run`, `dry_run` and `dryRun` are one name. */
function fold(text: string): string {
  return text.toLowerCase().replace(/[_-]/g, '');
}

/** `kinds` are the marks of the lines to look in, as in a diff. */
function countInLines(name: string, kinds: string, { evidence }: Analysis): number {
  const lines = evidence.files.flatMap(({ hunks = [] }) => hunks.flat().filter(({ kind }) => kinds.includes(kind)));
  return lines.filter(({ text }) => (name.length > 3 ? fold(text).includes(fold(name)) : hasWord(text, name))).length;
}

/** The repository defines it, and the change neither adds nor removes a definition of it. */
async function isDefinedThroughout(name: string, analysis: Analysis): Promise<boolean> {
  const definitions = DEFINING.map((keyword) => `${keyword} ${name}`);
  if (definitions.some((definition) => countInLines(definition, '+-', analysis) > 0)) return false;
  return ((await analysis.repository?.after.search(definitions, { wholeWords: true })) ?? []).length > 0;
}

/** Where no parser reads the file, an edit deep inside a definition does not show its name. */
async function isLeftAlone(name: string, analysis: Analysis): Promise<boolean> {
  if (countInLines(name, '+- ', analysis) > 0 || !(await isDefinedThroughout(name, analysis))) return false;
  const holders = (await analysis.repository?.after.search([name], { wholeWords: true })) ?? [];
  const isTold = (path: string) =>
    analysis.evidence.highlights.some((each) => each.path === path && each.subject.split('.').includes(name));
  return !analysis.evidence.files.some(
    ({ path, kind }) =>
      holders.includes(path) &&
      kind === 'source' &&
      (!languageOf(path) ||
        isTold(path) ||
        analysis.evidence.highlights.every((each) => each.path !== path || !isDefinition(each))),
  );
}

import type { Analysis } from '../model/analysis.js';
import { type Reading, readAction } from './actions.js';
import { PARTS, refuteOfFile } from './file-claims.js';
import { findAbsent, findDeclarations, isInLines, isReadWhole } from './lookup.js';
import { isFileName } from './mentions.js';
import { refuteOfName } from './name-claims.js';
import { MOST_CLAIMS, type NameProblem, type Review } from './review.js';
import { type Claim, findClaims } from './stance.js';
import { anyOf, pattern, UPGRADE, wordList } from './words.js';

const PACKAGES = 'dependency, dependencies, dep, package, library, gem, crate';
const WHAT_IT_IS =
  anyOf(`function*, method*, class, helper*, hook, component, interface, type, struct, constant, enum, export*,
  utility, util, implementation, definition, variable, field, property, wrapper, file*, module, script, page, endpoint, route, ${PACKAGES}`);
/** A code span, or a word with a dot, slash, hump or underscore, and then perhaps what it is. */
const NAME = pattern(`(?:\`([^\`]+)\`|(?<![^\\s(])([\\w.][\\w./-]*\\w(?:\\(\\))?)(?![\\w/@-]))(?: ${WHAT_IT_IS})?`);
const CODE_LIKE = /^[a-z]{2,}[A-Z][a-z]|[a-z\d]_[a-z]|\(\)$/;
const IDENTIFIER = /^(?:[\w$]+(?:\.|::|#))*([A-Za-z_$][\w$]+)(?:\(.*\))?$/;
/** Gives the last fixed part of its path. */
const ROUTE = /^(?:GET|POST|PUT|PATCH|DELETE) .*\/([a-z][\w-]+)(?:\/[:{<][^/]*)*\/?$/;
const PACKAGE = /^@?[a-z][\w./-]*$/;
const HYPHENATED = /^(?:@[\w-]+\/[\w-]+|[a-z]+(?:-[a-z]+)+)$/;
/** Words that make a package of the name right beside them, even without backticks. */
const IS_PACKAGE = new RegExp(
  `(?:\\(deps[^)]*\\): \\w+|${anyOf('pull* in, depend* on')}) NAME|the NAME ${anyOf(PACKAGES)}`,
  'i',
);
/** The change starts or ceases to use what follows. */
const USES = new RegExp(
  `${anyOf(`switch*, replac*, swap*, now depend*, no longer depend*, now use*, now require*, now _ by, now _ with, uses the new,
    take* a dependency, new dependency, new library, new package`)}.*(?<=(?:${anyOf('with, for, by, to, on, is, use*, require*')}|,)(?: the| the new)? )$`,
  'i',
);
const UPGRADES = new RegExp(`${UPGRADE} (?:the )?$`, 'i');
const SAYS_PACKAGE = wordList(
  `${PACKAGES}, deps, devDependencies, requirements, depend* on, uninstall*, install*, pull* in, package.json`,
);
/** The deed is done to these, and not to the name beside them: "Add a link to `a.md`". */
const POINTER = wordList(
  'link*, reference*, pointer*, path*, call, calls, use, uses, usage*, mention*, redirect*, support, access',
);
/** What a new definition goes on to do: "a new `retry` helper handles this". */
const OWN_VERBS = /^[a-z]+[^s]s$/;
const OTHER_PLURAL = new RegExp(`(?!${WHAT_IT_IS}|its)\\b[a-z]+[^su]s$`);

/** What a text says was done to a file, a definition or a package that it names: "Removes `hc`." */
export async function checkNamed({ analysis, sentences }: Review): Promise<NameProblem[]> {
  const named = findClaims(sentences, NAME, isName).slice(0, MOST_CLAIMS);
  const problems: NameProblem[] = [];
  for (const claim of named) {
    const truth = await refute(claim, analysis);
    const help = 'Say what the change does to it, or make that part of the change.';
    const name = nameOf(claim.match);
    const message = `says that \`${name}\` ${truth}`;
    if (truth)
      problems.push({ name, problem: { code: 'FALSE_CLAIM', level: 'error', message, help, line: claim.line } });
  }
  return problems;
}

function nameOf([, inCode, bare = '']: RegExpExecArray): string {
  return (inCode ?? bare).replace(/^\.\/|:\d+$|(?<=\w)(?:@[\^~v]?|[=~>]=)\d[\w.]*$/g, '');
}

function isName(match: RegExpExecArray): boolean {
  return match[1] !== undefined || isFileName(nameOf(match)) || CODE_LIKE.test(nameOf(match)) || isBarePackage(match);
}

function isBarePackage(match: RegExpExecArray): boolean {
  const name = nameOf(match);
  const around = match.input.slice(Math.max(0, match.index - 30), match.index + match[0].length);
  return HYPHENATED.test(name) && !/-party|stand-alone/.test(name) && IS_PACKAGE.test(around.replace(name, 'NAME'));
}

async function refute(claim: Claim, analysis: Analysis): Promise<string | undefined> {
  const name = nameOf(claim.match);
  const nearby = `${claim.before.split(' ').slice(-3).join(' ')} ${claim.match[0]} ${claim.after.split(' ', 9).join(' ')}`;
  const isFile = isFileName(name);
  const mayBePackage = !isFile && PACKAGE.test(name) && (claim.match[1] !== undefined || isBarePackage(claim.match));
  const isPackage = mayBePackage && SAYS_PACKAGE.test(nearby.replace(name, ''));
  const ofPackage = mayBePackage && (await refuteOfPackage(name, claim, isPackage, analysis));
  if (ofPackage) return ofPackage;
  const isNew = /\bnew $/i.test(claim.before) && !claim.match[0].endsWith('`');
  const before = claim.before.replace(/(?<=dependency) on $/i, ' ');
  // "Update `docs/use.md` examples" is about the file, though "update `tsconfig.json` handling" is not.
  const hasPart = /\/.*\.|\.md$/.test(name) && claim.after.search(PARTS) === 1;
  const said = readAction(
    { ...claim, before: hasPart ? `${before}a part in ` : before, after: hasPart ? '' : claim.after },
    isNew ? OWN_VERBS : undefined,
  );
  if (!said || (POINTER.test(said.modifiers) && said.link !== 'in')) return undefined;
  const reading = sharpen(said, claim, isPackage);
  if (isFile) return refuteOfFile(name, reading, analysis);
  // Whatever `left-pad` is, a change that adds it has a line with it.
  const isLiteral = isPackage || (reading.deed === 'added' && HYPHENATED.test(name));
  const word = isLiteral ? name : (ROUTE.exec(name) ?? IDENTIFIER.exec(name))?.[1];
  return word === undefined ? undefined : refuteOfName(word, reading, analysis);
}

/** "Upgrades `zod`" and "now uses the `zod` package", where no line of the diff has the name. */
async function refuteOfPackage(name: string, { before }: Claim, isCalledOne: boolean, analysis: Analysis) {
  const isUpgraded = UPGRADES.test(before);
  if (!isUpgraded && !(isCalledOne && USES.test(before))) return undefined;
  if (!analysis.repository || !isReadWhole(analysis) || isInLines(name, '+- ', analysis)) return undefined;
  if (isUpgraded)
    return (await findDeclarations(name, analysis)).length > 0 ? 'is upgraded, but no changed line has it' : undefined;
  return (await findAbsent([name], analysis)).length > 0 ? 'is a dependency, but no file has it' : undefined;
}

/** To bring a name says little, unless it is new, a package, or brought up to date. */
function sharpen(reading: Reading, { after }: Claim, isPackage: boolean): Reading {
  // In "New translations `de.json`", the translations are new.
  if (!reading.link && OTHER_PLURAL.test(reading.modifiers.trim())) return { ...reading, link: 'in', deed: 'changed' };
  // "Switch to the `zod` package"
  if (isPackage && reading.link === 'to' && reading.deed === 'changed' && reading.modifiers === '')
    return { deed: 'added', modifiers: '', rest: reading.rest };
  if (reading.link || (reading.deed !== 'supplied' && reading.deed !== 'worked')) return reading;
  if (/\bnew\b/i.test(reading.modifiers) || (isPackage && reading.deed === 'supplied'))
    return { ...reading, deed: 'added' };
  return /^(?::| up to date| in(?:to)? line| in sync)/.test(after) ? { ...reading, deed: 'worked' } : reading;
}

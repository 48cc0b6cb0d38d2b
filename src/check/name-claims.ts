import { languageOf } from '../code/languages/index.js';
import type { Analysis } from '../model/analysis.js';
import type { DetailedHighlight, Topic } from '../model/highlights.js';
import type { Deed, Reading } from './actions.js';
import { fold, isInLines, isReadWhole } from './lookup.js';

const DEFINING = 'function, def, class, func, fn, fun, interface, type, struct, enum, export const'.split(', ');
/** Shorter names are too common to search for. */
const SHORTEST = 3;
const DEFINITIONS: Topic[] = ['export', 'symbol', 'dependency'];
/** The subject of these is a text or a place, and not what was added or removed. */
const UNNAMED: Topic[] = ['edit', 'test', 'comment', 'message'];

/** Why the change does not do that to the definition or package, or undefined where it may. */
export async function refuteOfName(name: string, reading: Reading, analysis: Analysis): Promise<string | undefined> {
  const { deed, link } = reading;
  const { highlights } = analysis.evidence;
  if (link || deed === 'supplied' || deed === 'worked' || !isReadWhole(analysis)) return undefined;
  const isNamed = (subject = '') => subject === name || subject.split(/[.:#/ ]/).at(-1) === name;
  const own = highlights.filter(
    ({ topic, action, subject, before }) =>
      !UNNAMED.includes(topic) && (isNamed(subject) || (action === 'renamed' && isNamed(before))),
  );
  // A component or a module goes by the name of its file.
  const isFile = analysis.report.facts.files.some(
    ({ path, oldPath, status }) =>
      (deed === 'changed' || status !== 'modified') && fold(`${path} ${oldPath}`).includes(fold(name)),
  );
  if (own.some((each) => agrees(deed, each)) || (isFile && own.length === 0)) return undefined;
  if (deed === 'changed')
    return (await isLeftAlone(name, analysis)) ? 'is changed, but the change does not touch it' : undefined;

  const isDefined = async () =>
    own.some(({ topic }) => DEFINITIONS.includes(topic)) || isDefinedThroughout(name, analysis);
  const isInDiff = isInLines(name, deed === 'added' ? '+' : deed === 'removed' ? '-' : '+-', analysis);
  if (isInDiff && (deed === 'moved' || !isAboutDefinition(reading) || (deed === 'renamed' && own.length === 0)))
    return undefined;
  // A plain word such as `type` may be defined elsewhere, and be a new member here.
  if (isInDiff && own.length === 0 && /^[a-z]+$/.test(name) && deed === 'added') return undefined;
  if (deed !== 'moved' && (await isDefined()))
    return `is ${deed}, but it ${deed === 'added' ? 'was there before' : 'is still there'}`;
  // A line beside the name may be what brings it to life, and `Id` may stand for `setId`.
  return isInLines(name, '+- ', analysis) || name.length < SHORTEST || !analysis.repository
    ? undefined
    : `is ${deed}, but no ${deed === 'added' || deed === 'removed' ? deed : 'changed'} line has it`;
}

/** "Remove `log` from the loop" and "add `log` to the exports" are about a use. */
function isAboutDefinition({ deed, rest, modifiers }: Reading): boolean {
  return (
    rest === '' ||
    (deed === 'renamed' && rest.startsWith('to ')) ||
    (deed === 'added' && /\b(?:new|an?)\b/i.test(modifiers))
  );
}

function agrees(deed: Deed, { action }: DetailedHighlight): boolean {
  if (deed === 'changed' || action === deed || action === 'renamed' || action === 'moved') return true;
  // A definition that was also rewritten looks like one that went and one that came.
  return (deed === 'renamed' || deed === 'moved') && action !== 'changed';
}

/** The repository defines it, and no changed line does. */
async function isDefinedThroughout(name: string, analysis: Analysis): Promise<boolean> {
  const definitions = DEFINING.map((keyword) => `${keyword} ${name}`);
  if (definitions.some((definition) => isInLines(definition, '+-', analysis))) return false;
  return ((await analysis.repository?.after.search(definitions, { wholeWords: true })) ?? []).length > 0;
}

/** An edit deep inside a definition does not show its name, so a changed file that holds it must have been parsed. */
async function isLeftAlone(name: string, analysis: Analysis): Promise<boolean> {
  if (isInLines(name, '+- ', analysis) || !(await isDefinedThroughout(name, analysis))) return false;
  const { files, highlights } = analysis.evidence;
  const holders = (await analysis.repository?.after.search([name], { wholeWords: true })) ?? [];
  const mayEditIt = (path: string) => {
    const edited = highlights.filter((each) => each.path === path && DEFINITIONS.includes(each.topic));
    return !languageOf(path) || edited.length === 0 || edited.some(({ subject }) => subject.split('.').includes(name));
  };
  return !files.some(({ path, kind }) => kind === 'source' && holders.includes(path) && mayEditIt(path));
}

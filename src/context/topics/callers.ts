import { isCode, languageInfoOf, languageOf } from '../../code/languages/index.js';
import { classifyPath } from '../../code/paths/classify.js';
import { lineOf } from '../../code/syntax/nodes.js';
import type { Use } from '../../code/uses/use.js';
import { lastPart } from '../../code/words.js';
import { groupBy } from '../../helpers/groups.js';
import { addedLines } from '../../helpers/hunks.js';
import { compareText, counted } from '../../helpers/text.js';
import { describeBreach } from '../../rules/wording/breach.js';
import { findInText, type Site, toSite, trimCall } from '../callers/sites.js';
import { findSubjects, functionLookup, type Subject } from '../callers/subjects.js';
import { type Callee, findCalls } from '../callers/uses.js';
import { markChange, notFound, type Query, readQuery } from '../definitions.js';
import { fading, type Item, type RepositoryRequest, section } from '../topic.js';
import { skipUnparsed } from '../unparsed.js';

interface Call extends Site {
  /** Why it no longer fits the function. */
  stale?: string;
  through?: string;
}

/** Each changed or named function, with the places that use it. */
export async function gather(request: RepositoryRequest): Promise<Item[]> {
  const { name, report, codebase } = request;
  const query = name === undefined ? undefined : await readQuery(name, functionLookup(codebase), 'function');
  const subjects = await findSubjects(query, request);
  if (query && subjects.length === 0) return describeUndefined(query, request);
  if (!query) skipUnparsed(request);
  const unchanged = report.facts.files.length > 0 ? 'No changed function was found. ' : '';
  if (subjects.length === 0) return [{ text: `${unchanged}Name a function to see its callers.`, rank: 0 }];

  const uses = groupBy(await findCalls(subjects, codebase), ({ target }) => target.subject);
  const edited = new Set(
    request.evidence.files.flatMap((file) => addedLines(file).map(({ number }) => `${number} ${file.path}`)),
  );
  const words = subjects.map((subject) => lastPart(subject.name));
  const found: [Subject, Call[]][] = [];
  for (const subject of subjects)
    found.push([subject, await listCalls(subject, uses.get(subject) ?? [], words, request)]);
  const weightOf = (calls: Call[]) =>
    calls.some(({ stale }) => stale) ? 2 : Number(calls.some(({ role }) => role !== 'import'));
  return found
    .sort(([, a], [, b]) => weightOf(b) - weightOf(a))
    .map(([subject, calls], place) => describeSubject(subject, calls, fading(0, place * 2), edited));
}

/** A function in a language with no parser can still be found as text. */
async function describeUndefined(query: Query, request: RepositoryRequest) {
  const { codebase } = request;
  const paths = (await codebase.search([query.word])).filter(
    (path) => !languageOf(path) && isCode(path) && classifyPath(path) !== 'generated',
  );
  const sites = await findInText(query.word, paths.slice(0, 1000), codebase);
  if (!sites.some(({ code }) => code.includes(`${query.word}(`)))
    throw await notFound('function', request.name ?? '', functionLookup(codebase));
  request.skip(`no parser finds a definition of ${query.word}, so these lines are text matches`);
  const children = sites.map((site, index) => ({
    text: `${site.path}:${site.line}  ${site.code}`,
    rank: fading(1, index),
  }));
  return section(`${query.word}  ${counted(sites.length, 'line')}`, children);
}

/** One for each line, where what is known for sure replaces a guess. */
async function listCalls(subject: Subject, uses: Use<Callee>[], words: string[], request: RepositoryRequest) {
  const { codebase, evidence } = request;
  const { path, name, change } = subject;
  const word = lastPart(name);
  const extensions = languageInfoOf(path)?.usedFrom;
  const templates = await codebase.remember(`templates ${extensions}`, () =>
    extensions ? codebase.search(words, extensions) : [],
  );
  const calls = new Map<string, Call>();
  for (const site of await findInText(word, templates, codebase)) calls.set(`${site.line} ${site.path}`, site);
  for (const use of uses) {
    const key = `${lineOf(use.node)} ${use.file.path}`;
    if (!calls.has(key) || (/^(use|member)$/.test(use.role) && calls.get(key)?.role !== 'use'))
      calls.set(key, { ...toSite(use), through: use.target.through });
  }
  for (const reference of evidence.references.stale) {
    const isAbout =
      [path, change?.oldPath].includes(reference.path) && [name, change?.oldName].includes(reference.name);
    if (!isAbout) continue;
    const users = new Set(reference.uses.map((use) => use.path));
    const stranded = uses
      .filter(({ dangling, file }) => dangling && users.has(file.path))
      .map(({ file, node }) => ({ path: file.path, line: lineOf(node) }));
    for (const { path: user, line } of [...reference.uses, ...stranded]) {
      const lines = (await codebase.open(user))?.lines();
      const call = calls.get(`${line} ${user}`) ?? {
        path: user,
        line,
        role: 'use',
        code: trimCall(lines?.[line - 1] ?? '', word),
      };
      calls.set(`${line} ${user}`, { ...call, stale: describeBreach(reference.breach) });
    }
  }
  return [...calls.values()];
}

function describeSubject(subject: Subject, all: Call[], base: number, edited: Set<string>): Item {
  const { path, line, name, signature, change } = subject;
  const users = new Set(all.filter(({ role }) => role !== 'import').map((call) => call.path));
  // An import matters where it is broken, or where it is all that a file does with the function.
  const calls = all.filter((call) => call.role !== 'import' || call.stale || !users.has(call.path));
  const isEdited = (call: Call) => edited.has(`${call.line} ${call.path}`);
  const owner = name.split('.').at(-2);
  // Of the lines that only share its name, those near it or naming its class are the likeliest callers.
  const isFar = (call: Call) =>
    call.role === 'guess' && call.path !== path && !(owner && call.code.toLowerCase().includes(owner.toLowerCase()));
  const tierOf = (call: Call) =>
    call.stale
      ? 0
      : { use: 1, guess: 2, import: 3 }[call.role] +
        (classifyPath(call.path) === 'source' ? 0 : 0.75) +
        (isFar(call) ? 0.5 : 0) +
        (isEdited(call) ? 0.25 : 0);
  const ordered = calls
    .map((call) => ({ call, tier: tierOf(call) }))
    .sort((a, b) => a.tier - b.tier || compareText(a.call.path, b.call.path) || a.call.line - b.call.line);
  const children = ordered.map(({ call, tier }, index) => {
    const marks = [
      call.stale && `STALE: ${call.stale}`,
      call.through && `through ${call.through}`,
      call.role === 'guess' && 'by name only',
      call.role === 'import' && !call.stale && 'import only',
      isEdited(call) && 'changed',
      call.within && `in ${call.within}`,
    ].filter(Boolean);
    const text = `${call.path}:${call.line}  ${call.code}${marks.length > 0 ? `  [${marks.join('; ')}]` : ''}`;
    return { text, rank: fading(tier + (call.stale ? 0 : base), index) };
  });
  const unsure = calls.filter(({ role }) => role === 'guess').length;
  const sure = calls.filter(({ role }) => role === 'use').length;
  const counts = [sure > 0 && counted(sure, 'use'), unsure > 0 && `${unsure} by name only`].filter(Boolean).join(', ');
  const was = change?.before && change.before !== change.after && !change.oldName ? change.before : undefined;
  return {
    text: `${name}  ${path}${line ? `:${line}` : ''}${markChange(subject)}  ${counts || 'no use found'}`,
    rank: base + (counts ? 0 : 1),
    isSummary: true,
    children: [
      ...(signature ? [{ text: `is: ${signature}`, rank: base + (was ? 0.5 : 1.5), isDetail: true }] : []),
      ...(was ? [{ text: `was: ${was}`, rank: base + 1.5, isDetail: true }] : []),
      ...children,
    ],
  };
}

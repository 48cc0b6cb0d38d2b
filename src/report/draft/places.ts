import type { Analysis } from '../../model/analysis.js';
import type { FileStatus } from '../../model/change.js';
import type { ClassifiedFile } from '../../model/evidence.js';
import { groupBy } from '../../model/groups.js';
import type { SymbolChange } from '../../model/symbols.js';
import { counted } from '../../model/text.js';
import { capped, codeList, type Style } from '../style.js';
import { type Area, groupByArea } from './areas.js';
import { isNewExport, nameOfSymbol, withoutMembers, withoutOwners } from './exports.js';

const MOST_FILES = 5;
const MOST_AREAS = 10;
/** Among more names than this, the first few tell nothing. */
const MOST_NAMED = 10;
const VERBS = { added: 'adds', removed: 'removes', renamed: 'renames', modified: 'edits' } as const;
const STATUS_WORDS: Partial<Record<FileStatus, string>> = { added: 'new', deleted: 'deleted', renamed: 'moved' };
const STATUS_VERBS: typeof STATUS_WORDS = { added: 'Adds', deleted: 'Deletes', renamed: 'Moves', modified: 'Edits' };

/** Where the change is: file by file when it is small, otherwise by package. */
export async function describePlaces(analysis: Analysis, style: Style): Promise<string[]> {
  const { evidence, repository } = analysis;
  const told = new Set(evidence.symbols.breaking.map(({ symbol }) => symbol));
  const sources = new Set(evidence.files.filter((file) => file.kind === 'source').map((file) => file.path));
  const symbols = groupBy(
    evidence.symbols.changes.filter((symbol) => !told.has(symbol)),
    (symbol) => symbol.path,
  );
  const cosmetic = new Set(evidence.symbols.cosmetic);
  const describeArea = (area: Area) => {
    const { files } = area;
    if (files.every((file) => cosmetic.has(file.path))) return `${nameArea(area, style)}: comments or formatting only`;
    const source = files.filter((file) => file.kind === 'source' && file.status !== 'deleted');
    const largestFirst = source.sort((a, b) => b.additions + b.deletions - a.additions - a.deletions);
    const changes = largestFirst.flatMap((file) => symbols.get(file.path) ?? []);
    const work = describeSymbols(changes, style, files.length > 1 ? 2 : 3);
    if (work) return `${nameArea(area, style)}: ${work}`;
    return describeWithoutSymbols(area, style);
  };
  const spokenFor = [...told].map(({ path }) => path).filter((path) => sources.has(path) && !symbols.has(path));
  const files = filesWorthNaming(analysis, spokenFor);
  if (files.length <= MOST_FILES) return files.map((file) => describeArea({ folder: '', files: [file] }));
  const areas = groupByArea(evidence.files, (await repository?.after.list()) ?? [], MOST_AREAS);
  const worthNaming = new Set(files);
  const lines = areas.filter((area) => area.files.some((file) => worthNaming.has(file))).map(describeArea);
  return capped(lines, MOST_AREAS, 'folders');
}

/** Not the files whose content other lines already tell, unless nothing else changed. */
function filesWorthNaming({ report, evidence }: Analysis, spokenFor: string[]): ClassifiedFile[] {
  const { dependencies, migrations, api } = report.facts;
  const told = new Set([...spokenFor, ...[...dependencies, ...migrations, ...api].map((fact) => fact.path)]);
  const untold = evidence.files.filter(
    (file) => !told.has(file.path) && !(file.kind === 'lockfile' && dependencies.length > 0),
  );
  const withoutTests = untold.filter((file) => file.kind !== 'test' || !file.changesTests);
  return withoutTests.length > 0 || told.size > 0 ? withoutTests : untold;
}

function describeWithoutSymbols(area: Area, style: Style): string {
  const { folder, files, isRest } = area;
  const [status, ...others] = new Set(files.map((file) => file.status));
  const verb = status && others.length === 0 && STATUS_VERBS[status];
  if (!verb) return `Changes ${nameArea(area, style).replace(/^Elsewhere/, 'elsewhere')}`;
  if (files.length > 1 && folder !== '')
    return `${verb} ${counted(files.length, 'file')} ${isRest ? 'elsewhere ' : ''}in ${style.code(`${folder}/`)}`;
  const [{ path = '', oldPath = undefined } = {}] = files;
  if (files.length === 1 && oldPath) return `${verb} ${style.code(oldPath)} to ${style.code(path)}`;
  const paths = files.map((file) => file.path);
  return `${verb} ${codeList(style, paths)}`;
}

function nameArea({ folder, files, isRest }: Area, style: Style): string {
  if (files.length === 1 && files[0]) return nameFile(files[0], style);
  if (folder === '') {
    const paths = files.map((file) => file.path);
    return codeList(style, paths);
  }
  const statuses = Object.entries(STATUS_WORDS).flatMap(([status, word]) => {
    const count = files.filter((file) => file.status === status).length;
    return count === 0 ? [] : [`${count === files.length ? 'all' : count} ${word}`];
  });
  const counts = [counted(files.length, 'file'), ...statuses].join(', ');
  return `${isRest ? 'Elsewhere in ' : ''}${style.code(`${folder}/`)} (${counts})`;
}

function nameFile({ path, oldPath, status }: ClassifiedFile, style: Style): string {
  if (status === 'renamed' && oldPath) return `${style.code(oldPath)} → ${style.code(path)}`;
  return STATUS_WORDS[status] ? `${style.code(path)} (${STATUS_WORDS[status]})` : style.code(path);
}

function describeSymbols(symbols: SymbolChange[], style: Style, most: number): string {
  const phrases = Object.entries(VERBS).flatMap(([change, verb]) => {
    const narrow = change === 'modified' ? withoutOwners : withoutMembers;
    const names = narrow(symbols.filter((symbol) => symbol.change === change))
      .filter((symbol) => !isNewExport(symbol))
      .map((symbol) => (symbol.oldName ? `${symbol.oldName} → ${symbol.name}` : nameOfSymbol(symbol)));
    if (names.length === 0) return [];
    return [`${verb} ${names.length > MOST_NAMED ? `${names.length} definitions` : codeList(style, names, most)}`];
  });
  return phrases.join('; ');
}

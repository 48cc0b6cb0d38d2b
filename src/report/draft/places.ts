import type { Analysis } from '../../model/analysis.js';
import type { FileStatus } from '../../model/change.js';
import type { ClassifiedFile } from '../../model/evidence.js';
import { groupBy } from '../../model/groups.js';
import type { SymbolChange } from '../../model/symbols.js';
import { counted } from '../../model/text.js';
import { type Area, groupByArea } from './areas.js';
import { withoutMembers } from './exports.js';
import { capped, codeList, type Style } from './style.js';

const MOST_FILES = 5;
const MOST_AREAS = 8;
const VERBS = { added: 'adds', removed: 'removes', renamed: 'renames', modified: 'edits' } as const;
const STATUS_WORDS: Partial<Record<FileStatus, string>> = { added: 'new', deleted: 'deleted', renamed: 'moved' };

/** Where the change is: file by file when it is small, otherwise by package. */
export async function describePlaces(analysis: Analysis, style: Style): Promise<string[]> {
  const { evidence, repository } = analysis;
  const files = filesWorthNaming(analysis);
  const symbols = groupBy(evidence.symbols.changes, (symbol) => symbol.path);
  const cosmetic = new Set(evidence.symbols.cosmetic);
  const describeWork = (group: ClassifiedFile[]) => {
    if (group.every((file) => cosmetic.has(file.path))) return ': comments or formatting only';
    const source = group.filter((file) => file.kind === 'source' && file.status !== 'deleted');
    const largestFirst = source.sort((a, b) => b.additions + b.deletions - a.additions - a.deletions);
    return describeSymbols(
      largestFirst.flatMap((file) => symbols.get(file.path) ?? []),
      style,
      group.length > 1 ? 2 : 3,
    );
  };
  if (files.length <= MOST_FILES) return files.map((file) => nameFile(file, style) + describeWork([file]));
  const areas = groupByArea(files, (await repository?.after.list()) ?? [], MOST_AREAS);
  const lines = areas.map((area) => nameArea(area, style) + describeWork(area.files));
  return capped(lines, MOST_AREAS, 'folders');
}

/** Not the files whose content other lines already tell, unless nothing else changed. */
function filesWorthNaming({ report, evidence }: Analysis): ClassifiedFile[] {
  const { dependencies, migrations, api } = report.facts;
  const told = new Set([...dependencies, ...migrations, ...api].map((fact) => fact.path));
  const untold = evidence.files.filter(
    (file) => !told.has(file.path) && !(file.kind === 'lockfile' && dependencies.length > 0),
  );
  const withoutTests = untold.filter((file) => file.kind !== 'test' || !file.changesTests);
  return withoutTests.length > 0 || told.size > 0 ? withoutTests : untold;
}

function nameFile({ path, oldPath, status }: ClassifiedFile, style: Style): string {
  if (status === 'renamed' && oldPath) return `${style.code(oldPath)} → ${style.code(path)}`;
  return STATUS_WORDS[status] ? `${style.code(path)} (${STATUS_WORDS[status]})` : style.code(path);
}

function nameArea({ folder, files }: Area, style: Style): string {
  if (files.length === 1 && files[0]) return nameFile(files[0], style);
  if (folder === '') {
    const paths = files.map((file) => file.path);
    return codeList(style, paths);
  }
  const statuses = Object.entries(STATUS_WORDS).flatMap(([status, word]) => {
    const count = files.filter((file) => file.status === status).length;
    return count === 0 ? [] : [`${count === files.length ? 'all' : count} ${word}`];
  });
  return `${style.code(`${folder}/`)} (${[counted(files.length, 'file'), ...statuses].join(', ')})`;
}

function describeSymbols(symbols: SymbolChange[], style: Style, most: number): string {
  const phrases = Object.entries(VERBS).flatMap(([change, verb]) => {
    const names = withoutMembers(symbols.filter((symbol) => symbol.change === change))
      .filter((symbol) => !symbol.exported || change !== 'added')
      .map((symbol) => (symbol.oldName ? `${symbol.oldName} → ${symbol.name}` : symbol.name));
    return names.length === 0 ? [] : [`${verb} ${codeList(style, names, most)}`];
  });
  return phrases.length === 0 ? '' : `: ${phrases.join('; ')}`;
}

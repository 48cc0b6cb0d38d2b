import type { DependencyChange } from '../model/dependencies.js';
import type { FileFact } from '../model/files.js';
import { groupBy } from '../model/groups.js';
import type { Facts, Report } from '../model/report.js';
import type { SymbolChange } from '../model/symbols.js';
import { counted, truncate } from '../model/text.js';
import { joinLines, renderHeading } from './findings.js';
import { signatureChange } from './highlights/signatures.js';
import { inert, paintWith } from './terminal-text.js';

const MOST_ITEMS = 6;
const MOST_FILES = 12;
const AS_WRITTEN = { code: String, prose: String };

/** The facts as text, within a screen. What a reviewer cannot see at a glance comes before the file list. */
export function renderFacts({ facts, source }: Report, colour: boolean): string {
  const paint = paintWith(colour);
  if (facts.files.length === 0)
    return `change-facts  ${source.kind === 'staged' ? 'nothing is staged' : 'no changes'}\n`;
  const sections = Object.entries(sectionsOf(facts)).flatMap(([title, items]) => {
    const most = title === 'Files' ? MOST_FILES : MOST_ITEMS;
    const shown = items.length > most ? [...items.slice(0, most - 1), `… and ${items.length - most + 1} more`] : items;
    return items.length === 0 ? [] : ['', paint.bold(title), ...shown.map((item) => `  ${inert(truncate(item, 240))}`)];
  });
  return joinLines([renderHeading(facts.totals, paint), ...sections]);
}

function sectionsOf({ api, migrations, symbols, dependencies, owners, suggestion, files }: Facts) {
  const breakingFirst = <Item extends { breaking: boolean }>(items: Item[]) =>
    items.toSorted((a, b) => Number(b.breaking) - Number(a.breaking));
  return {
    API: [...groupBy(breakingFirst(api), ({ message }) => message).values()].map(([first, ...others]) => {
      const more = others.length > 0 ? ` and ${others.length} more` : '';
      return `${first.operation}${more}: ${first.message}${first.breaking ? ' (breaking)' : ''}`;
    }),
    Migrations: breakingFirst(migrations).map(({ path, line, message }) => `${message}  ${path}:${line}`),
    Symbols: symbols.toSorted((a, b) => weightOf(b) - weightOf(a)).map(describeSymbol),
    Dependencies: describeDependencies(dependencies),
    Owners: owners.map(({ owner, paths }) => `${owner}  ${counted(paths.length, 'file')}`),
    Files: files.length > MOST_FILES ? describeFolders(files) : describeFiles(files),
    'Suggested subject': suggestion ? [suggestion.subject] : [],
  };
}

function weightOf({ exported, change, before, after }: SymbolChange): number {
  const bodyOnly = change === 'modified' && before === after;
  return (exported ? 3 : 0) + (bodyOnly ? 0 : change === 'added' ? 1 : 2);
}

function describeSymbol(symbol: SymbolChange): string {
  const { change, name, oldName, before, after, path } = symbol;
  const signatures = signatureChange(symbol, AS_WRITTEN);
  const edit = signatures?.includes(name) ? signatures : [name, signatures].filter(Boolean).join(': ');
  const what = change === 'renamed' ? `${oldName} → ${name}` : change === 'modified' ? edit : (after ?? before ?? name);
  return `${change.padEnd(9)}${truncate(what, 200)}  ${path}`;
}

function describeDependencies(dependencies: DependencyChange[]): string[] {
  const direct = dependencies
    .filter((dependency) => dependency.direct)
    .map(({ name, from, to }) =>
      from && to ? `${name} ${from} → ${to}` : `${name} ${to ? `${to} added` : `${from} removed`}`,
    );
  const transitive = dependencies.length - direct.length;
  return [...new Set(direct), ...(transitive > 0 ? [counted(transitive, 'transitive change')] : [])];
}

function describeFiles(files: FileFact[]): string[] {
  return files.map(({ status, path, oldPath, binary, additions, deletions, kind }) => {
    const counts = binary ? 'binary' : `+${additions} −${deletions}`;
    return `${status.padEnd(8)} ${oldPath ? `${oldPath} → ` : ''}${path}  ${counts}  ${kind}`;
  });
}

/** Groups as deep as still fits, and never all in one group. The largest comes first. */
function describeFolders(files: FileFact[]): string[] {
  const folders = [...groupBy(files, ({ path }) => path.slice(0, path.lastIndexOf('/') + 1))];
  const groupsAt = (depth: number) => groupBy(folders, ([folder]) => folder.split(/(?<=\/)/, depth).join('') || './');
  const groups = [2, 3]
    .map(groupsAt)
    .reduce((chosen, deeper) => (chosen.size === 1 || deeper.size <= MOST_FILES ? deeper : chosen), groupsAt(1));
  return Array.from(groups, ([folder, parts]) => ({ folder, group: parts.flatMap(([, members]) => members) }))
    .sort((a, b) => b.group.length - a.group.length)
    .map(({ folder, group }) => {
      const sum = (key: 'additions' | 'deletions') => group.reduce((total, file) => total + file[key], 0);
      return `${folder}  ${counted(group.length, 'file')}  +${sum('additions')} −${sum('deletions')}`;
    });
}

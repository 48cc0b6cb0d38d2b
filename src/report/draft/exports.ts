import type { Evidence } from '../../model/evidence.js';
import { groupBy } from '../../model/groups.js';
import type { SymbolChange, SymbolEvidence } from '../../model/symbols.js';
import { describeBreach } from '../../rules/wording/breach.js';
import { fromName, signatureChange } from '../highlights/signatures.js';
import { capped, codeList, type Style } from '../style.js';

export type BrokenExport = SymbolEvidence['breaking'][number];

const MOST = 4;
const MOST_REMOVED = 8;

/** The changes to exports, without those `announced` as breaking. */
export function describeExports(evidence: Evidence, announced: BrokenExport[], style: Style): string[] {
  const sources = new Set(evidence.files.filter((file) => file.kind === 'source').map((file) => file.path));
  const told = new Set(announced);
  const broken = evidence.symbols.breaking.filter((entry) => !told.has(entry) && sources.has(entry.symbol.path));
  const brokenSymbols = new Set(evidence.symbols.breaking.map(({ symbol }) => symbol));
  const symbols = evidence.symbols.changes.filter(
    (symbol) => symbol.exported && sources.has(symbol.path) && !brokenSymbols.has(symbol),
  );
  const having = (change: SymbolChange['change']) => symbols.filter((symbol) => symbol.change === change);
  const signatures = having('modified').flatMap((symbol) => {
    const change = signatureChange(symbol, style);
    return change ? [`${style.code(nameOfSymbol(symbol))}: ${change}`] : [];
  });
  return [
    ...capped([...describeBrokenExports(broken, style), ...signatures], MOST, 'changed exports'),
    ...describeAdded(withoutMembers(having('added')).filter(isNewExport), style),
    ...capped(describeMoved(withoutMembers(having('moved')), style), 2, 'moves'),
  ];
}

/** What went from one file shares a line, and a member that went is not told again where its owner tells it. */
export function describeBrokenExports(broken: BrokenExport[], style: Style): string[] {
  const lost = new Map(
    broken.map(({ symbol, breach }) => [keyOf(symbol), breach.type === 'fields' ? breach.removed : []]),
  );
  const untold = broken.filter(
    ({ symbol }) => !lost.get(ownerKeyOf(symbol))?.includes(symbol.name.split('.').at(-1) ?? ''),
  );
  const groups = groupBy(untold, ({ symbol }) => (symbol.change === 'removed' ? symbol.path : keyOf(symbol)));
  return [...groups.values()].map((group) => {
    if (group.length === 1) return describeBrokenExport(group[0], style);
    const names = group.map(({ symbol }) => symbol.name);
    return `${codeList(style, names, MOST_REMOVED)} were removed (${style.code(group[0].symbol.path)})`;
  });
}

function describeBrokenExport({ symbol, breach }: BrokenExport, style: Style): string {
  const line = `${style.code(symbol.oldName ?? symbol.name)} ${style.prose(describeBreach(breach))} (${style.code(symbol.path)})`;
  const signatures = symbol.change === 'modified' && signatureChange(symbol, style);
  return signatures ? `${line}: ${signatures}` : line;
}

/** A class that came or went speaks for its methods. */
export function withoutMembers(symbols: SymbolChange[]): SymbolChange[] {
  const keys = new Set(symbols.map(keyOf));
  return symbols.filter((symbol) => !keys.has(ownerKeyOf(symbol)));
}

/** An edited method says more than its class. */
export function withoutOwners(symbols: SymbolChange[]): SymbolChange[] {
  const owners = new Set(symbols.map(ownerKeyOf));
  return symbols.filter((symbol) => !owners.has(keyOf(symbol)));
}

/** Without the namespaces around its owner. A nameless default export lends its members no prefix. */
export function nameOfSymbol({ name }: SymbolChange): string {
  return name
    .replace(/^default\./, '')
    .split('.')
    .slice(-2)
    .join('.');
}

/** A method is nothing that one imports; the line about its file tells of it. */
export function isNewExport({ exported, change, kind }: SymbolChange): boolean {
  return exported && change === 'added' && kind !== 'method';
}

function keyOf({ path, name }: SymbolChange): string {
  return `${path}\0${name}`;
}

function ownerKeyOf({ path, name }: SymbolChange): string {
  return `${path}\0${name.slice(0, Math.max(0, name.lastIndexOf('.')))}`;
}

function describeAdded(added: SymbolChange[], style: Style): string[] {
  if (added.length <= 2) return added.map((symbol) => `Adds ${style.code(shortSignature(symbol))}`);
  return [`Adds ${codeList(style, added.map(nameOfSymbol), 6)}`];
}

function shortSignature(symbol: SymbolChange): string {
  const signature = symbol.kind === 'function' && symbol.after && fromName(symbol.after, symbol.name);
  return signature && signature.length <= 120 ? signature : nameOfSymbol(symbol);
}

function describeMoved(moved: SymbolChange[], style: Style): string[] {
  return [...groupBy(moved, (symbol) => symbol.path)].map(
    ([path, symbols]) => `Moves ${codeList(style, symbols.map(nameOfSymbol))} to ${style.code(path)}`,
  );
}

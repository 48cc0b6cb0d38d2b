import type { Analysis } from '../../model/analysis.js';
import { groupBy } from '../../model/groups.js';
import type { SymbolChange } from '../../model/symbols.js';
import { signatureChange } from './signatures.js';
import { capped, codeList, type Style } from './style.js';

const MOST = 4;

/** The changes to exports that break nobody. */
export function describeExports({ evidence }: Analysis, style: Style): string[] {
  const breaking = new Set(evidence.symbols.breaking.map(({ symbol }) => keyOf(symbol)));
  const source = new Set(evidence.files.filter((file) => file.kind === 'source').map((file) => file.path));
  const symbols = evidence.symbols.changes.filter(
    (symbol) => symbol.exported && source.has(symbol.path) && !breaking.has(keyOf(symbol)),
  );
  const having = (change: SymbolChange['change']) => symbols.filter((symbol) => symbol.change === change);
  const signatures = having('modified').flatMap((symbol) => {
    const change = signatureChange(symbol, style);
    return change ? [`${style.code(symbol.name)}: ${change}`] : [];
  });
  return [
    ...capped(signatures, MOST, 'changed signatures'),
    ...describeAdded(withoutMembers(having('added')), style),
    ...capped(describeMoved(withoutMembers(having('moved')), style), 2, 'moves'),
  ];
}

/** A class that came or went speaks for its methods. */
export function withoutMembers(symbols: SymbolChange[]): SymbolChange[] {
  const keys = new Set(symbols.map(keyOf));
  return symbols.filter((symbol) => !keys.has(keyOf({ ...symbol, name: symbol.name.replace(/[.:#]*[^.:#]+$/, '') })));
}

function keyOf({ path, name, change }: SymbolChange): string {
  return [path, name, change].join('\0');
}

function describeAdded(added: SymbolChange[], style: Style): string[] {
  if (added.length <= 2) return added.map((symbol) => `New export ${style.code(shortSignature(symbol))}`);
  const names = added.map((symbol) => symbol.name);
  return [`New exports: ${codeList(style, names, 6)}`];
}

function shortSignature({ name, after, kind }: SymbolChange): string {
  return kind === 'function' && after !== undefined && after.length <= 120 ? after : name;
}

function describeMoved(moved: SymbolChange[], style: Style): string[] {
  return [...groupBy(moved, (symbol) => symbol.path)].map(([path, symbols]) => {
    const names = symbols.map((symbol) => symbol.name);
    return `Moves ${codeList(style, names)} to ${style.code(path)}`;
  });
}

import { compareText, truncate } from '../../helpers/text.js';
import type { Breach, SymbolChange, SymbolEvidence } from '../../model/symbols.js';
import { redactSecrets } from '../secrets/index.js';
import type { FileComparison } from './compare-file.js';
import { findIncompatibilities } from './incompatibilities.js';
import type { Snapshot } from './snapshot.js';
import { findSuccessors } from './successors.js';

const LONGEST_SIGNATURE = 300;

/** Puts the files' comparisons together, since a symbol can move from one to another. */
export function summarize(comparisons: FileComparison[]): SymbolEvidence {
  const successors = findSuccessors(comparisons);
  const taken = new Set(successors.values());
  const changes = new Map<Snapshot, SymbolChange>();
  for (const { file, removed, added, modified } of comparisons) {
    const carried = new Set(removed.filter((old) => successors.has(old)).map(({ name }) => name));
    for (const old of removed) {
      const now = successors.get(old);
      if (!now) changes.set(old, { ...identify(old, 'removed'), path: file.path, before: signatureOf(old) });
      else if (!old.owner || !carried.has(old.owner)) changes.set(old, describeSuccession(old, now));
      else if (squeeze(old.text) !== squeeze(now.text)) changes.set(old, describeEdit(old, now));
    }
    for (const now of added)
      if (!taken.has(now)) changes.set(now, { ...identify(now, 'added'), after: signatureOf(now) });
    for (const [old, now] of modified) changes.set(old, describeEdit(old, now));
  }

  const found = comparisons.flatMap((comparison) => findIncompatibilities(comparison, successors));
  const breaches = new Map<SymbolChange, Breach>();
  for (const [{ breach, importedAs, mayBeInherited, isPrivate }, old] of found) {
    const symbol =
      old?.exported && importedAs.length > 0 && !mayBeInherited && !isPrivate ? changes.get(old) : undefined;
    if (symbol && !breaches.has(symbol)) breaches.set(symbol, breach);
  }
  const listed = [...changes]
    .filter(([{ exported }, change]) => change.kind !== 'constant' || change.exported || exported)
    .map(([, change]) => change)
    .sort((a, b) => compareText(a.path, b.path) || compareText(a.name, b.name));
  const laterForms = new Map([...successors, ...comparisons.flatMap(({ modified }) => modified)]);
  const textsOf = (snapshot: Snapshot, { change }: SymbolChange) =>
    change === 'added'
      ? { before: [], after: snapshot.texts }
      : { before: snapshot.texts, after: laterForms.get(snapshot)?.texts ?? [] };
  return {
    changes: listed,
    texts: new Map(Array.from(changes, ([snapshot, change]) => [change, textsOf(snapshot, change)])),
    breaking: listed.flatMap((symbol) => {
      const breach = breaches.get(symbol);
      return breach ? [{ symbol, breach }] : [];
    }),
    cosmetic: comparisons.filter(({ cosmetic }) => cosmetic).map(({ file }) => file.path),
    incompatibilities: found.map(([incompatibility]) => incompatibility),
  };
}

function identify({ path, name, kind, exported }: Snapshot, change: SymbolChange['change']): SymbolChange {
  return { path, name, kind, change, exported };
}

function describeSuccession(old: Snapshot, now: Snapshot): SymbolChange {
  const signatures = { before: signatureOf(old), after: signatureOf(now) };
  if (old.name === now.name) return { ...identify(now, 'moved'), ...signatures, oldPath: old.path };
  return { ...identify(now, 'renamed'), ...signatures, oldName: old.name };
}

function describeEdit(old: Snapshot, now: Snapshot): SymbolChange {
  const before = signatureOnlyIn(old, now);
  const after = signatureOnlyIn(now, old);
  if (!before && !after) return identify(now, 'modified');
  return { ...identify(now, 'modified'), before: signatureOf(old, before), after: signatureOf(now, after) };
}

function signatureOnlyIn(symbol: Snapshot, other: Snapshot): string | undefined {
  const others = new Set(other.signatures.map(squeeze));
  return symbol.signatures.find((signature) => !others.has(squeeze(signature)));
}

function signatureOf(symbol: Snapshot, signature = symbol.signatures[0] ?? symbol.name): string {
  return truncate(redactSecrets(signature), LONGEST_SIGNATURE);
}

function squeeze(text: string): string {
  return text.replace(/[\s,;()]/g, '').replaceAll('"', "'");
}

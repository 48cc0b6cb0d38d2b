import { nameOf } from '../../helpers/paths.js';
import type { DetailedHighlight } from '../../model/highlights.js';
import type { SymbolChange, SymbolEvidence } from '../../model/symbols.js';

/** One for each changed definition, with the details that `detailsOf` knows. */
export function fromSymbols(
  { changes, breaking, texts }: SymbolEvidence,
  detailsOf: (symbol: SymbolChange) => Partial<DetailedHighlight>,
): DetailedHighlight[] {
  const breaches = new Map(breaking.map(({ symbol, breach }) => [symbol, breach]));
  const keys = new Set(changes.map(({ change, path, name }) => `${change} ${path} ${name}`));
  const copies = new Set<string>();
  return changes.map((symbol) => {
    const { path, name, change, kind, exported, oldName, oldPath } = symbol;
    const text = texts.get(symbol);
    // With an overload more or fewer, the two signatures may be those of different overloads.
    const signatures = change === 'modified' && text?.before.length !== text?.after.length ? undefined : symbol;
    const highlight: DetailedHighlight = {
      topic: exported ? 'export' : 'symbol',
      action: change === 'modified' ? 'changed' : change,
      subject: name,
      breaking: false,
      before: oldName ?? oldPath ?? signatures?.before,
      after: oldName || oldPath ? undefined : signatures?.after,
      path,
      kind,
      size: Object.values(text ?? {}).join('').length,
      breach: breaches.get(symbol),
      ...detailsOf(symbol),
    };
    const { gained, breach, before } = highlight;
    const hasUntoldLines = 'around' in highlight;
    // A class that came or went speaks for its methods, and an edit that was quoted for its definition.
    const minor =
      change === 'modified'
        ? !gained && !breach && (highlight.minor || (!hasUntoldLines && (before === undefined || before.endsWith('…'))))
        : highlight.minor || keys.has(`${change} ${path} ${name.replace(/\.?[^.]*$/, '')}`);
    // A folder that mirrors another, as for a second runtime, would have every name twice.
    const copy = change === 'added' && `${nameOf(path)} ${name} ${text?.after}`;
    const isCopy = copy !== false && copies.has(copy);
    if (copy) copies.add(copy);
    return { ...highlight, minor: (minor || isCopy) && !highlight.breaking };
  });
}

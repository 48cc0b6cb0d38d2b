import type { DetailedHighlight } from '../../model/highlights.js';
import type { SymbolChange, SymbolEvidence } from '../../model/symbols.js';

export function fromSymbols({ changes, breaking }: SymbolEvidence, broken: Set<SymbolChange>): DetailedHighlight[] {
  const breaches = new Map(breaking.map(({ symbol, breach }) => [symbol, breach]));
  const keys = new Set(changes.map(({ change, path, name }) => `${change} ${path} ${name}`));
  return changes.map((symbol) => {
    const { path, name, change, exported, oldName, oldPath } = symbol;
    const followsOwner = change !== 'modified' && keys.has(`${change} ${path} ${name.replace(/\.?[^.]*$/, '')}`);
    return {
      topic: exported ? 'export' : 'symbol',
      action: change === 'modified' ? 'changed' : change,
      subject: name,
      breaking: broken.has(symbol),
      before: oldName ?? oldPath ?? symbol.before,
      after: oldName || oldPath ? undefined : symbol.after,
      path,
      breach: breaches.get(symbol),
      minor: followsOwner || (!exported && change === 'modified'),
    };
  });
}

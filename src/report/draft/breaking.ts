import type { Analysis } from '../../model/analysis.js';
import { groupBy } from '../../model/groups.js';
import { signatureChange } from './signatures.js';
import { capped, codeList, type Style } from './style.js';

/** What can break a client, a running deployment or an importer. Each kind keeps up to `most` lines. */
export function describeBreaking({ report, evidence }: Analysis, style: Style, most: number): string[] {
  const { api, migrations } = report.facts;
  const operations = groupBy(
    api.filter((change) => change.breaking),
    (change) => change.message,
  );
  const apiLines = [...operations].map(([message, changes]) => {
    const names = changes.map((change) => change.operation);
    return `${codeList(style, names)}: ${style.prose(message)}`;
  });
  const migrationLines = migrations
    .filter((step) => step.breaking)
    .map((step) => `Migration ${style.prose(step.message)} (${style.code(`${step.path}:${step.line}`)})`);
  const exportLines = evidence.symbols.breaking.map(({ symbol, reason }) => {
    const line = `${style.code(symbol.oldName ?? symbol.name)} ${style.prose(reason)} (${style.code(symbol.path)})`;
    const signatures = symbol.change === 'modified' && signatureChange(symbol, style);
    return signatures ? `${line}: ${signatures}` : line;
  });
  return [
    ...capped(apiLines, most, 'in the API'),
    ...capped(migrationLines, most, 'in migrations'),
    ...capped(exportLines, most, 'in exports'),
  ];
}

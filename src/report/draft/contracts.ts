import type { ApiChange } from '../../model/api.js';
import { groupBy } from '../../model/groups.js';
import type { Facts } from '../../model/report.js';
import { capped, codeList, type Style } from './style.js';

/** The API changes and migration steps that break nobody. */
export function describeContracts({ api, migrations }: Facts, style: Style, most: number): string[] {
  const apiLines = describeOperations(
    api.filter((change) => !change.breaking),
    style,
  );
  const steps = migrations.filter((step) => !step.breaking).map((step) => `Migration ${style.prose(step.message)}`);
  return [...capped(apiLines, most, 'API changes'), ...capped([...new Set(steps)], most, 'migration steps')];
}

/** An edit that reaches many operations is said once. */
export function describeOperations(changes: ApiChange[], style: Style): string[] {
  return [...groupBy(changes, (change) => change.message)].map(([message, group]) => {
    const operations = group.map((change) => change.operation);
    return `${codeList(style, operations)}: ${style.prose(message)}`;
  });
}

import type { ApiChange } from '../../model/api.js';
import { groupBy } from '../../model/groups.js';
import type { Facts } from '../../model/report.js';
import { capped, codeList, type Style } from '../style.js';

const MOST_EDITS = 5;

/** The API changes and migration steps that break nobody. */
export function describeContracts({ api, migrations }: Facts, style: Style, most: number): string[] {
  const apiLines = describeOperations(
    api.filter((change) => !change.breaking),
    style,
  );
  const steps = migrations.filter((step) => !step.breaking).map((step) => `Migration ${style.prose(step.message)}`);
  return [...capped(apiLines, most, 'API changes'), ...capped([...new Set(steps)], most, 'migration steps')];
}

/** An edit that reaches many operations is said once, and the edits to one operation share a line. */
export function describeOperations(changes: ApiChange[], style: Style): string[] {
  const edits = [...groupBy(changes, (change) => change.message)].map(([message, group]) => {
    const operations = group.map((change) => change.operation);
    return { where: codeList(style, operations), message: style.prose(message) };
  });
  return [...groupBy(edits, ({ where }) => where)].map(([where, group]) => {
    const messages = group.map(({ message }) => message);
    return `${where}: ${capped(messages, MOST_EDITS, 'changes').join('; ')}`;
  });
}

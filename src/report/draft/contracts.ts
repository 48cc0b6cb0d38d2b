import type { DependencyChange } from '../../model/dependencies.js';
import { groupBy } from '../../model/groups.js';
import type { Facts } from '../../model/report.js';
import { counted } from '../../model/text.js';
import { capped, codeList, type Style } from './style.js';

/** The API changes and migration steps that break nobody. */
export function describeContracts({ api, migrations }: Facts, style: Style, most: number): string[] {
  const operations = groupBy(
    api.filter((change) => !change.breaking),
    (change) => change.message,
  );
  const apiLines = [...operations].map(([message, changes]) => {
    const names = changes.map((change) => change.operation);
    return `${codeList(style, names)}: ${style.prose(message)}`;
  });
  const steps = migrations.filter((step) => !step.breaking).map((step) => `Migration ${style.prose(step.message)}`);
  return [...capped(apiLines, most, 'API changes'), ...capped([...new Set(steps)], most, 'migration steps')];
}

/** Versions from and to. A move that many workspaces share is said once. */
export function describeDependencies({ dependencies }: Facts, style: Style, most: number): string[] {
  const linesOf = (changes: DependencyChange[]) => [...new Set(changes.map((change) => describeMove(change, style)))];
  const direct = linesOf(dependencies.filter((change) => change.direct));
  const indirect = linesOf(dependencies.filter((change) => !change.direct));
  const lines = capped(direct, most, 'direct dependencies');
  if (indirect.length === 0) return lines;
  if (direct.length === 0 && indirect.length <= 3) return indirect.map((line) => `${line} (indirect)`);
  return [...lines, `${counted(indirect.length, 'change')} among indirect dependencies`];
}

function describeMove({ name, from, to }: DependencyChange, style: Style): string {
  if (to === null) return `Removes dependency ${style.code(name)}`;
  if (from === null) return `Adds dependency ${style.code(name)} ${style.prose(to)}`.trimEnd();
  return `${style.code(name)} ${style.prose(from)} → ${style.prose(to)}`;
}

import { isMajorBump } from '../../code/packages/major.js';
import { classifyPath } from '../../code/paths/classify.js';
import type { Analysis } from '../../model/analysis.js';
import type { DependencyChange } from '../../model/dependencies.js';
import { counted } from '../../model/text.js';
import { capped, type Style } from '../style.js';

/** Versions from and to, the weightiest first. A move that many workspaces share is said once. */
export function describeDependencies({ report }: Analysis, style: Style, most: number): string[] {
  const changes = report.facts.dependencies.toSorted((a, b) => rankOf(a) - rankOf(b));
  const linesOf = (group: DependencyChange[]) => [...new Set(group.map((change) => describeMove(change, style)))];
  const direct = linesOf(changes.filter((change) => change.direct));
  const indirect = linesOf(changes.filter((change) => !change.direct));
  const lines = capped(direct, most, 'direct dependencies');
  if (indirect.length === 0) return lines;
  if (direct.length === 0 && indirect.length <= 3) return indirect.map((line) => `${line} (indirect)`);
  return [...lines, `${counted(indirect.length, 'change')} among indirect dependencies`];
}

function rankOf(change: DependencyChange): number {
  if (classifyPath(change.path) === 'ci') return 3;
  if (isMajorBump(change)) return 0;
  return change.from === null || change.to === null ? 1 : 2;
}

function describeMove(change: DependencyChange, style: Style): string {
  const { name, from, to } = change;
  if (to === null) return `Removes dependency ${style.code(name)}`;
  if (from === null) return `Adds dependency ${style.code(name)} ${style.prose(to)}`.trimEnd();
  return `${style.code(name)} ${style.prose(from)} → ${style.prose(to)}${isMajorBump(change) ? ' (major)' : ''}`;
}

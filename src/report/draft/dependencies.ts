import type { Analysis } from '../../model/analysis.js';
import { type DependencyChange, isMajorBump } from '../../model/dependencies.js';
import type { ClassifiedFile } from '../../model/evidence.js';
import { addedLines, removedLines } from '../../model/hunks.js';
import { counted } from '../../model/text.js';
import { capped, type Style } from '../style.js';

/** A step of a GitHub workflow. Pinned by a hash, it has its version in a comment. */
const USES = /^[\s-]*uses: *["']?([\w.-]+\/[\w./-]+)@([\w./-]+)["']?(?: +# *(v?\d\S*))?/;

/** Versions from and to, the weightiest first. A move that many workspaces share is said once. */
export function describeDependencies({ report, evidence }: Analysis, style: Style, most: number): string[] {
  // What the product depends on matters more than what its workflows do.
  const changes = [report.facts.dependencies, evidence.files.flatMap(findActionMoves)].flatMap((group) =>
    group.toSorted((a, b) => rankOf(a) - rankOf(b)),
  );
  const linesOf = (group: DependencyChange[]) => [...new Set(group.map((change) => describeMove(change, style)))];
  const direct = linesOf(changes.filter((change) => change.direct));
  const indirect = linesOf(changes.filter((change) => !change.direct));
  const lines = capped(direct, most, 'direct dependencies');
  if (indirect.length === 0) return lines;
  if (direct.length === 0 && indirect.length <= 3) return indirect.map((line) => `${line} (indirect)`);
  return [...lines, `${counted(indirect.length, 'change')} among indirect dependencies`];
}

function findActionMoves(file: ClassifiedFile): DependencyChange[] {
  if (file.kind !== 'ci') return [];
  const versionsIn = (lines: { text: string }[]) =>
    new Map(
      lines.flatMap(({ text }) => {
        const [, name, ref, comment] = USES.exec(text) ?? [];
        return name && ref ? [[name, comment ?? ref.replace(/^([\da-f]{7})[\da-f]{33}$/, '$1')] as const] : [];
      }),
    );
  const before = versionsIn(removedLines(file));
  return [...versionsIn(addedLines(file))].flatMap(([name, to]) => {
    const from = before.get(name);
    return from && from !== to ? [{ path: file.path, name, from, to, direct: true }] : [];
  });
}

function rankOf(change: DependencyChange): number {
  if (isMajorBump(change)) return 0;
  return change.from === null || change.to === null ? 1 : 2;
}

function describeMove(change: DependencyChange, style: Style): string {
  const { name, from, to } = change;
  if (to === null) return `Removes dependency ${style.code(name)}`;
  if (from === null) return `Adds dependency ${style.code(name)} ${style.prose(to)}`.trimEnd();
  return `${style.code(name)} ${style.prose(from)} → ${style.prose(to)}${isMajorBump(change) ? ' (major)' : ''}`;
}

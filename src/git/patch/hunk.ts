import type { Hunk, HunkLine } from '../../model/change.js';
import type { Section } from './header.js';

const PART_LINES = 20_000;
const PART_CHARACTERS = 2 ** 20;
const START = /^(@@+) ((?:-\d+(?:,\d+)? )+)\+(\d+)(?:,(\d+))? \1/;

/** Counts one hunk's lines against its `@@` line, which is the only way to tell a deleted `-- x` from a header. */
export class HunkReader {
  changed = false;
  looksLikeWordDiff = false;
  private part: Hunk = [];
  private partCharacters = 0;

  private constructor(
    private readonly section: Section,
    private readonly emit: (hunk: Hunk) => void,
    /** Lines still due from each parent: one, or more in the combined diff of a merge. */
    private readonly oldDue: number[],
    private newDue: number,
    private oldNumber: number,
    private newNumber: number,
  ) {}

  static start(line: string, section: Section, emit: (hunk: Hunk) => void): HunkReader | undefined {
    const [, , oldRanges, newStart, newCount = '1'] = START.exec(line) ?? [];
    if (!oldRanges) return undefined;
    const oldDue = oldRanges.trim().split(' ').map(lengthOf);
    const oldStart = Number.parseInt(oldRanges.slice(1), 10);
    return new HunkReader(section, emit, oldDue, Number(newCount), oldStart, Number(newStart));
  }

  get complete(): boolean {
    return this.newDue === 0 && this.oldDue.every((due) => due === 0);
  }

  /** False where the line cannot belong to this hunk. */
  take(line: string): boolean {
    const columns = this.oldDue.length;
    // Mail clients and diff.suppressBlankEmpty drop the space of an empty context line.
    const marks = columns === 1 ? line.charAt(0) || ' ' : line.slice(0, columns).padEnd(columns);
    if (marks.charAt(0) === '\\' && line.charAt(1) === ' ') return true;
    if (!this.changed) this.looksLikeWordDiff ||= line.includes('[-') || line.includes('{+');
    const removed = marks.includes('-');
    for (let parent = 0; parent < columns; parent++) {
      const mark = marks[parent];
      if (mark !== ' ' && mark !== '+' && mark !== '-') return false;
      if (mark === (removed ? '-' : ' ') && !this.countOld(parent)) return false;
    }
    if (!removed && this.newDue-- === 0) return false;
    this.changed ||= removed || marks.includes('+');
    // In a merge, only a line that no parent had was added, and only one that all had was removed.
    const kind = marks.includes(' ') ? ' ' : removed ? '-' : '+';
    if (kind !== ' ' || !removed) this.record(kind, line.slice(columns));
    if (this.complete || this.part.length >= PART_LINES || this.partCharacters >= PART_CHARACTERS) this.flush();
    return true;
  }

  private countOld(parent: number): boolean {
    const due = this.oldDue[parent] ?? 0;
    this.oldDue[parent] = due - 1;
    if (parent === 0) this.oldNumber++;
    return due > 0;
  }

  private record(kind: HunkLine['kind'], text: string): void {
    if (kind === '+') this.section.additions++;
    if (kind === '-') this.section.deletions++;
    this.part.push({ kind, text, number: kind === '-' ? this.oldNumber - 1 : this.newNumber++ });
    this.partCharacters += text.length;
  }

  private flush(): void {
    this.emit(this.part);
    this.part = [];
    this.partCharacters = 0;
  }
}

function lengthOf(range: string): number {
  const comma = range.indexOf(',');
  return comma < 0 ? 1 : Number(range.slice(comma + 1));
}

import type { Hunk } from '../../model/change.js';
import { ChangeFactsError } from '../../model/errors.js';
import { COMBINED_START, readHeader, type Section } from './header.js';
import { HunkReader } from './hunk.js';
import { splitLines, type TextSink } from './lines.js';

export interface PatchHandlers {
  /** A section's header was read; its counts grow as its hunks follow. */
  onSection(section: Section, combined: boolean): void;
  onHunk(section: Section, hunk: Hunk): void;
  /** A line outside every section, such as a commit's id or message. */
  onText?(line: string): void;
}

const EXTENDED_HEADER =
  /^(?:index |(?:old |new |deleted file |new file )?mode |(?:copy|rename) (?:from|to) |(?:dis)?similarity index |Binary files |GIT binary patch$)/;
const EMPTY_BLOB = /^(?:0+$|e69d|473a)/;
const PADDED_INDEX = /^(?:similarity )?index .*[ \t]$/;
const ESCAPE = '\u001b';
const COLOUR = new RegExp(`${ESCAPE}\\[[\\d;]*m`, 'g');

/** Reads a git patch as it streams. Error messages give line numbers and never quote a line, which may be a secret. */
export function readPatch(handlers: PatchHandlers): TextSink {
  let lineNumber = 0;
  let coloured = false;
  let header: string[] | undefined;
  let section: Section | undefined;
  let hunk: HunkReader | undefined;
  let hunkDue = false;

  function refuse(cause: string): never {
    throw new ChangeFactsError('INVALID_DIFF', `line ${lineNumber} of the patch: ${cause}`);
  }

  function refuseHunk(cause: string): never {
    refuse(hunk?.looksLikeWordDiff ? 'this looks like --word-diff output; save the diff without that option' : cause);
  }

  function takeLine(raw: string): void {
    lineNumber++;
    if (hunk && !hunk.complete) {
      if (!hunk.take(clean(raw))) refuseHunk('the hunk does not match its @@ line; was the patch edited or cut short?');
      if (hunk.complete && !hunk.changed) refuseHunk('a hunk changes no line, as in --word-diff output');
      return;
    }
    coloured ||= raw.startsWith(ESCAPE);
    const line = clean(raw);
    if (header && EXTENDED_HEADER.test(line)) {
      header.push(line);
      return;
    }
    if (header) endHeader(header);
    if (!section || !takeSectionLine(section, line)) takeOutsideLine(line);
  }

  function clean(raw: string): string {
    let line = coloured ? raw.replace(COLOUR, '') : raw;
    while (line.endsWith('\r')) line = line.slice(0, -1);
    return line;
  }

  function endHeader(lines: string[]): void {
    header = undefined;
    // Git quotes a CR in a name, and ends no `index` line with a space. Either would be read as part of a path.
    if (lines[0]?.includes('\r')) refuse('its lines end in CR alone; save it with LF or CRLF');
    if (lines.some((line) => PADDED_INDEX.test(line))) refuse('spaces were added to the ends of its lines');
    section = readHeader(lines) ?? refuse('a "diff --git" header names no file');
    const combined = COMBINED_START.test(lines[0] ?? '');
    const hasContent = [section.oid, section.oldOid].some((oid) => oid && !EMPTY_BLOB.test(oid));
    hunkDue = !combined && !section.binary && (hasContent || lines.length === 1);
    handlers.onSection(section, combined);
  }

  function takeSectionLine(current: Section, line: string): boolean {
    if (line.startsWith('@@')) {
      hunk =
        HunkReader.start(line, current, (lines) => handlers.onHunk(current, lines)) ?? refuse('a malformed @@ line');
      hunkDue = false;
      return true;
    }
    if (!hunk) return line.startsWith('--- ') || line.startsWith('+++ ');
    // `-- ` opens format-patch's signature.
    if (/^[-+ ~]/.test(line) && line.trim() !== '' && line.trimEnd() !== '--') {
      refuseHunk('the hunk has more lines than its @@ line says; was the patch edited?');
    }
    return line === '' || line.startsWith('\\ ');
  }

  function takeOutsideLine(line: string): void {
    if (hunkDue) refuse("a file's changed lines are missing; was the patch cut short?");
    section = undefined;
    hunk = undefined;
    if (line.startsWith('diff --git ') || COMBINED_START.test(line)) header = [line];
    else handlers.onText?.(line);
  }

  const lines = splitLines(takeLine);
  return {
    push: lines.push,
    end() {
      lines.end();
      if (header) endHeader(header);
      if (hunkDue || (hunk && !hunk.complete)) refuseHunk('the patch is cut short in the middle of a file');
    },
  };
}

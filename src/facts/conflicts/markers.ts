import type { HunkLine } from '../../model/change.js';
import type { Conflict } from '../../model/conflicts.js';

/** Jujutsu divides a conflict by `%%%%%%%`, `+++++++` and `-------`, each with a label. */
const MARKER = /^(?:(<{7,}|>{7,})(?: (.{0,300}))?|(={7,}|%{7,}(?= |$)|\+{7,}(?= |$))(?: .{0,300})?)$/;

/** What git or Jujutsu writes after a marker. One marker alone counts only with such a label. */
const GIT_LABEL =
  /^(?:[\w@+#./:~^-]+|(?:parent of )?[\da-f]{7,}(?:\.\.\.)? .*|Updated upstream|Stashed changes|[Cc]onflict \d+ of \d+(?: ends)?)$/;

/** The edit blocks of coding assistants borrow the markers. */
const BORROWED_LABEL = /^(?:SEARCH|REPLACE|ORIGINAL|UPDATED)$/;

const QUOTE = /```+|~~~+|`|"""|'''|r#+"|"#+|^-{4}$|^\.{4}$|<\/?pre\b/g;
const HEREDOC = /(?<!<)<<<?[-~]?['"]?([A-Z_]{2,})\b/;

/** Finds the conflicts among a file's diff lines. In prose, where `>` quotes, only a whole conflict counts. */
export function findConflict(path: string, lines: HunkLine[], isProse: boolean): Conflict | undefined {
  const count = (kind: string) => lines.filter((line) => line.kind === kind && /^(?:<{7}|>{7})/.test(line.text)).length;
  // Markers that replace others are an edit to an example.
  if (count('+') <= count('-')) return undefined;

  const found: HunkLine[] = [];
  const alone = (line: HunkLine) => !isProse && /^.{7} /.test(line.text) && GIT_LABEL.test(line.text.slice(8));
  let open: { line: HunkLine; size: number; divided: boolean } | undefined;
  for (const line of withoutQuoted(lines.filter(({ kind }) => kind === '+'))) {
    const [, arrows, label = '', divider] = MARKER.exec(line.text) ?? [];
    if (open && divider?.length === open.size) open.divided = true;
    if (!arrows || BORROWED_LABEL.test(label)) continue;
    const closes = arrows.startsWith('>');
    const whole = closes && open?.divided && open.size === arrows.length;
    if (open && (whole || alone(open.line))) found.push(open.line);
    else if (closes && alone(line)) found.push(line);
    open = closes ? undefined : { line, size: arrows.length, divided: false };
  }
  if (open && alone(open.line)) found.push(open.line);

  const [first, ...rest] = found.map((line) => line.number);
  return first ? { path, lines: [first, ...rest], markers: found.map((line) => line.text).join('\n') } : undefined;
}

/**
 * Drops the code fences, multi-line strings and heredocs that the change itself opens and closes: markers there are
 * shown on purpose. A real conflict inside one that was there before stays.
 */
function withoutQuoted(added: HunkLine[]): HunkLine[] {
  const kept: HunkLine[] = [];
  let quote: { heredoc: string | undefined; from: number } | undefined;
  let inConflict = false;
  for (const [index, line] of added.entries()) {
    if (added[index - 1]?.number !== line.number - 1) quote = undefined;
    const toggles = (line.text.match(QUOTE)?.length ?? 0) % 2 === 1;
    kept.push(line);
    if (quote && (quote.heredoc ? line.text.trimStart().startsWith(quote.heredoc) : toggles)) {
      kept.length = quote.from;
      quote = undefined;
    } else if (!quote) {
      // Each side of a real conflict may open the same string.
      if (/^(?:<{7}|>{7})/.test(line.text)) inConflict = line.text.startsWith('<');
      const heredoc = HEREDOC.exec(line.text)?.[1];
      if (!inConflict && (toggles || heredoc)) quote = { heredoc, from: kept.length };
    }
  }
  return kept;
}

import { readFileSync } from 'node:fs';
import { writeAtomically } from '../../package/files.js';
import { inert } from '../../report/terminal-text.js';

const SCISSORS = ' ------------------------ >8 ------------------------';

/** Repeats the report, which the editor is about to cover, among git's own comments. */
export function commentOnMessage(file: string, report: string, subject: string | undefined): void {
  if (!report && !subject) return;
  // One character for each byte: the message may be in any encoding.
  const message = readFileSync(file, 'latin1');
  const commented = addComments(message, report, subject);
  if (commented !== message) writeAtomically(file, Buffer.from(commented, 'latin1'));
}

/**
 * Whatever removes git's last status line removes the lines after it too, under every cleanup mode and comment
 * prefix. Where there is no such line, nothing is added.
 */
export function addComments(message: string, report: string, subject: string | undefined): string {
  const lines = message.split('\n');
  const status = findStatus(lines);
  if (!status) return message;
  const { prefix, last } = status;
  const isWritten = (line: string) => line.trim() && !line.startsWith(prefix) && !line.startsWith('Signed-off-by: ');
  const suggestion = subject && !lines.slice(0, last).some(isWritten) ? `Suggested subject: ${subject}` : '';
  const paragraphs = [report.trimEnd().split('\n'), [suggestion]].filter(([first]) => first);
  // Two spaces, because the prefix and one space is how a scissors line starts.
  const comments = paragraphs.flatMap((paragraph) => ['', ...paragraph]).map((line) => line && `  ${inert(line)}`);
  const added = comments.map((comment) => prefix + Buffer.from(comment).toString('latin1'));
  return lines
    .slice(0, last + 1)
    .concat(added, lines.slice(last + 1))
    .join('\n');
}

function findStatus(lines: string[]): { prefix: string; last: number } | undefined {
  // `--verbose` appends the diff, whose lines may look like anything.
  const scissors = lines.findIndex((line) => line.endsWith(SCISSORS));
  const diff = lines.findIndex((line, index) => scissors >= 0 && index > scissors && line.startsWith('diff --'));
  // A list of files is closed by a line that holds only the prefix.
  const last = lines.findLastIndex(
    (line, index) => (diff < 0 || index < diff) && lines[index + 1] && line.startsWith(`${lines[index + 1]}\t`),
  );
  const prefix = lines[last + 1];
  if (last < 0 || !prefix) return undefined;

  // Without git's hint, which names the prefix in every language, these lines are someone's text.
  const above = lines.slice(lines.findLastIndex((line, index) => index < last && !line.startsWith(prefix)) + 1, last);
  const isCut = lines.slice(0, last).includes(prefix + SCISSORS);
  const hasHint = above.some((line) => line.startsWith(`${prefix} `) && line.includes(prefix, prefix.length));
  const isKept = above.some((line) => line.includes(`'${prefix}' will be kept`));
  return isCut || (hasHint && !isKept) ? { prefix, last } : undefined;
}

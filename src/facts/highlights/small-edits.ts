import { groupBy } from '../../helpers/groups.js';
import type { HunkLine } from '../../model/change.js';
import type { DetailedHighlight } from '../../model/highlights.js';
import { type Block, linesOf } from './blocks.js';
import { narrow, pairLines } from './difference.js';
import { editOf } from './edits.js';
import type { Ledger } from './ledger.js';
import { isEdited, type Reading } from './reading.js';

const ASSIGNMENT =
  /^(?:\w+ ){0,5}(\w+)(?:: ?[^=]{1,40}| [\w.]+)? *= *([^=>({[].{0,79}?|.{1,80}?[)}\]])(?<![({[])[;,]?$/;
const LITERAL = /^(?:-?[\d"'.]|true$|false$)/i;
/** The edits to one kind of file are quoted only if they are this few, and its code changed in this few lines. */
const [MOST_EDITS, MOST_LINES] = [4, 30];
const LONGEST_EDIT = 140;
/** Code up to this long is shown whole, and longer code by this many words around what changed. */
const [SHORT, CONTEXT] = [60, 4];

/** Constants that got another value: names in capitals, and literals that are `const` or stand at the margin. */
export function fromConstants(ledger: Ledger): DetailedHighlight[] {
  const sources = ledger.readings.filter((reading) => reading.file.kind === 'source' && isEdited(reading));
  return sources.flatMap(({ blocks, code, file }) =>
    blocks.flatMap(pairLines).flatMap((pair): DetailedHighlight[] => {
      if (!pair.every(ledger.isUntold)) return [];
      const [[, name, before] = [], [, subject, after = ''] = []] = pair.map(
        (line) => ASSIGNMENT.exec(code(line)) ?? undefined,
      );
      if (!subject || name !== subject || squeeze(before ?? '') === squeeze(after)) return [];
      const isDeclared = /^(?:\S|\s*(?:\w+ )*(?:const|static) )/.test(pair[1].text);
      if (!/^[A-Z][A-Z\d_]+$/.test(subject) && !(isDeclared && LITERAL.test(after))) return [];
      ledger.tell(pair);
      if (/^_*version_*$/i.test(subject) && /^["']v?\d/.test(after)) {
        const [from, to] = [before, after].map((text) => text?.slice(1, -1));
        return [
          {
            topic: 'version',
            action: 'changed',
            subject: file.path,
            breaking: false,
            before: from,
            after: to,
            path: file.path,
          },
        ];
      }
      return [
        {
          topic: 'setting',
          action: 'changed',
          subject,
          breaking: false,
          before,
          after,
          path: file.path,
          line: pair[1].number,
        },
      ];
    }),
  );
}

/** A definition's own highlight shows a signature that changed. */
export function tellSignatures(ledger: Ledger): void {
  const lines = ledger.readings.flatMap(({ blocks }) => blocks.flatMap(linesOf));
  ledger.tell(lines.filter((line) => isInSignature(line, ledger)));
}

function isInSignature(line: HunkLine, ledger: Ledger): boolean {
  const { before = '…', after = '…' } = ledger.definitionOf(line) ?? {};
  const code = squeeze(ledger.codeOf(line).replace(/(?:=> *)?(?:\{ *\}?|:)$/, ''));
  return !before.endsWith('…') && /\w/.test(code) && squeeze(line.kind === '-' ? before : after).includes(code);
}

/** For a very small change, the edits themselves. */
export function fromSmallEdits(ledger: Ledger): DetailedHighlight[] {
  const quoted = ledger.readings.filter(({ file }) => ledger.isQuoted(file.path));
  return [...groupBy(quoted, ({ file }) => file.kind).values()].flatMap((readings) => {
    const edits = readings
      .filter(isEdited)
      .flatMap((reading) => reading.blocks.flatMap((block) => untoldIn(block, reading, ledger)));
    const lines = readings.flatMap(({ blocks }) => blocks.flatMap(linesOf));
    const size = lines.filter((line) => ledger.isUntold(line) || (ledger.isCode(line) && !ledger.isEdit(line))).length;
    if (edits.length > MOST_EDITS || size > MOST_LINES) return [];
    return edits.flatMap(({ path, lines, old, now }) => {
      const isReordered =
        (!old || !now) && edits.some((other) => other.path === path && other.old === now && other.now === old);
      if (isReordered) return [];
      const [before, after] =
        !old || !now || Math.max(old.length, now.length) <= SHORT ? [old, now] : narrow(old, now, CONTEXT);
      if (Math.max(before.length, after.length) > LONGEST_EDIT) return [];
      const subject = ledger.definitionOf(lines.find(ledger.isUntold) as HunkLine)?.name ?? path;
      ledger.tell(lines);
      return { ...editOf(before, after), subject, path, line: lines.find(({ kind }) => kind === '+')?.number };
    });
  });
}

/** Nothing where the block was told, or only laid out anew. */
function untoldIn(block: Block, reading: Reading, ledger: Ledger) {
  const lines = linesOf(block).filter((line) => ledger.isEdit(line) && !isInSignature(line, ledger));
  const join = (side: HunkLine['kind']) =>
    lines
      .flatMap((line) => (line.kind === side ? reading.code(line) : []))
      .join(' ')
      .replace(/\s+/g, ' ');
  const [old, now] = [join('-'), join('+')];
  if (squeeze(old) === squeeze(now)) ledger.tell(lines);
  return lines.some(ledger.isUntold) ? [{ path: block.path, lines, old, now }] : [];
}

/** Without what a formatter decides. */
function squeeze(code: string): string {
  return code.replace(/\s|;$|,(?=\s*(?:[)}\]]|$))/g, '').replaceAll('"', "'");
}

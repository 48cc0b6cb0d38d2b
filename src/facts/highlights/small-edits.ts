import { isCode } from '../../code/languages/index.js';
import { groupBy } from '../../helpers/groups.js';
import type { HunkLine } from '../../model/change.js';
import type { DetailedHighlight } from '../../model/highlights.js';
import { type Block, linesOf } from './blocks.js';
import { nameAround, narrow, pairLines } from './difference.js';
import { editOf, joinLines } from './edits.js';
import type { Ledger } from './ledger.js';
import type { Material } from './material.js';
import { compareNames, type Names } from './names.js';
import { isEdited, type Reading } from './reading.js';
import { withoutReordered } from './repeats.js';
import { splitByLine, wrapperIn } from './reshape.js';

const ASSIGNMENT =
  /^(?:\w+ ){0,5}(\w+)(?:: ?[^=]{1,40}| [\w.]+)? *= *([^=>({[].{0,79}?|.{1,80}?[)}\]])(?<![({[])[;,]?$/;
const LITERAL = /^(?:-?[\d"'.]|true$|false$)/i;
/** The edits to one kind of file are quoted only if they are this few, and its code changed in this few lines. */
const [MOST_EDITS, MOST_LINES] = [4, 30];
const SHELL = /^(?:#\[|@)|(?::|[({] ?[)}]?)$/;
const CLOSING = /^[^\w…]*(?:end|fi|<\/\w+)?[^\w…]*$/;
const LONGEST_EDIT = 140;
/** Code up to this long is shown whole, and longer code by this many words around what changed. */
const [SHORT, CONTEXT] = [80, 4];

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
      const common = { action: 'changed', breaking: false, path: file.path } as const;
      if (/^_*version_*$/i.test(subject) && /^["']v?\d/.test(after))
        return [
          { ...common, topic: 'version', subject: file.path, before: before?.slice(1, -1), after: after.slice(1, -1) },
        ];
      return [{ ...common, topic: 'setting', subject, before, after, line: pair[1].number }];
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
export function fromSmallEdits(ledger: Ledger, material: Material): DetailedHighlight[] {
  const quoted = ledger.readings.filter(({ file }) => ledger.isQuoted(file.path));
  return [...groupBy(quoted, ({ file }) => file.kind).values()].flatMap((readings) => {
    const find = (byLine: boolean) => readings.filter(isEdited).flatMap((each) => untoldIn(each, ledger, byLine));
    const fine = find(true);
    const edits = fine.length > MOST_EDITS ? find(false) : fine;
    const lines = readings.flatMap(({ blocks }) => blocks.flatMap(linesOf));
    const size = lines.filter((line) => ledger.isUntold(line) || (ledger.isCode(line) && !ledger.isEdit(line))).length;
    if (edits.length > MOST_EDITS || size > MOST_LINES) return [];
    // One edit of several in a place would pass for all that happened there.
    const places = [...groupBy(edits, ({ path, symbol }) => symbol ?? path).values()];
    return places
      .flatMap((group) => (group.every(({ isQuotable }) => isQuotable) ? group : []))
      .map(({ reading, path, symbol, lines, old, now, isWrapper }) => {
        const part = { reading, symbol, lines: lines.filter(ledger.isUntold) };
        const names: Names = isCode(path) ? compareNames(part, material) : {};
        ledger.tell(lines);
        const line = lines.find(({ kind }) => kind === '+')?.number;
        const around = nameAround(old, now) ?? names.around;
        return {
          ...editOf(...(shorten(old, now).map(clip) as [string, string])),
          ...names,
          kind: symbol?.kind,
          subject: symbol?.name ?? path,
          path,
          line,
          around,
          isWrapper,
        };
      });
  });
}

/** For each block its edit. With `byLine`, one that cannot be quoted whole gives those of its lines. */
function untoldIn(reading: Reading, ledger: Ledger, byLine: boolean) {
  const inPlace = new Set(withoutReordered(reading.blocks));
  return reading.blocks.flatMap((block) => {
    const whole = editIn(block, reading, ledger);
    if (!inPlace.has(block)) return whole.map((edit) => ({ ...edit, isQuotable: false }));
    if (!byLine || whole.every(({ isQuotable }) => isQuotable)) return whole;
    const parts = splitByLine(block).flatMap((part) => editIn(part, reading, ledger));
    return parts.length > 0 && parts.every(({ isQuotable }) => isQuotable) ? parts : whole;
  });
}

/** Nothing for a block that was told, or only laid out anew. */
function editIn(block: Block, reading: Reading, ledger: Ledger) {
  const lines = linesOf(block).filter((line) => ledger.isEdit(line) && !isInSignature(line, ledger));
  const join = (side: HunkLine['kind']) => joinLines(lines.filter(({ kind }) => kind === side).map(reading.code));
  const wrapper = wrapperIn(lines, reading);
  const [old, now] = wrapper ?? [join('-'), join('+')];
  if (squeeze(old) === squeeze(now) || (wrapper && CLOSING.test(old + now))) ledger.tell(lines);
  const first = lines.find(ledger.isUntold);
  if (!first) return [];
  // What is left around an import or a new definition, such as `if TYPE_CHECKING:`, means nothing by itself.
  const isShell =
    (!old || !now) &&
    linesOf(block).some((line) => reading.code(line) && !ledger.isEdit(line)) &&
    SHELL.test(old + now);
  // Where nothing else changed, the start of a long line is better than no quote.
  const mayBeCut =
    ledger.readings.length === 1 && reading.blocks.length <= 2 && !/⏎/.test(old + now) && lines.length <= 2;
  const isQuotable =
    !isShell &&
    !isTorn(block, lines, reading, ledger) &&
    (mayBeCut || shorten(old, now).every(({ length }) => length <= LONGEST_EDIT));
  const symbol = ledger.definitionOf(first);
  return [
    {
      reading,
      path: block.path,
      symbol,
      lines,
      old,
      now,
      isQuotable,
      isWrapper: wrapper && (old + now).includes(' …'),
    },
  ];
}

/** A quote of these lines of a block would show code that stands nowhere, or pair two unrelated openings. */
function isTorn(block: Block, lines: HunkLine[], { code }: Reading, ledger: Ledger): boolean {
  const sides = ['-', '+'].map((side) => lines.filter(({ kind }) => kind === side));
  const skipsCode = (line: HunkLine, index: number, side: HunkLine[]) => {
    const next = side[index + 1]?.number ?? 0;
    for (let number = line.number + 1; number < next; number++) if (code({ ...line, number })) return true;
    return false;
  };
  return (
    // The other side is a signature, which is told elsewhere.
    (sides.some(({ length }) => length === 0) &&
      linesOf(block).some((line) => ledger.isEdit(line) && isInSignature(line, ledger))) ||
    sides.some((side) => side.some(skipsCode)) ||
    sides.every((side) => side.length > 1 && /^[^}]*\{[^}]*$/.test(side.map(code).join(' ')))
  );
}

function shorten(old: string, now: string): [string, string] {
  return !old || !now || Math.max(old.length, now.length) <= SHORT ? [old, now] : narrow(old, now, CONTEXT);
}

function clip(code: string): string {
  return code.length > LONGEST_EDIT ? `${code.slice(0, LONGEST_EDIT).replace(/\W*\w*$/, '')}…` : code;
}

/** Without what a formatter decides. */
function squeeze(code: string): string {
  return code.replace(/[\s⏎]|;$|,(?=\s*(?:[)}\]]|$))/g, '').replaceAll('"', "'");
}

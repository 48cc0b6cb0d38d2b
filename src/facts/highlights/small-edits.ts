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

const ASSIGNMENT =
  /^(?:\w+ ){0,5}(\w+)(?:: ?[^=]{1,40}| [\w.]+)? *= *([^=>({[].{0,79}?|.{1,80}?[)}\]])(?<![({[])[;,]?$/;
const LITERAL = /^(?:-?[\d"'.]|true$|false$)/i;
/** The edits to one kind of file are quoted only if they are this few, and its code changed in this few lines. */
const [MOST_EDITS, MOST_LINES] = [4, 30];
const SHELL = /^(?:#\[|@)|(?::|[({] ?[)}]?)$/;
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
    const edits = readings.filter(isEdited).flatMap((reading) => untoldIn(reading, ledger));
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

/** Nothing for a block that was told, or only laid out anew. */
function untoldIn(reading: Reading, ledger: Ledger) {
  const inPlace = new Set(withoutReordered(reading.blocks));
  // Where nothing else changed, the start of a long line is better than no quote.
  const isAll = ledger.readings.length === 1 && reading.blocks.length <= 2;
  const blocks = reading.blocks.flatMap((block) => (isAll && inPlace.has(block) ? splitLong(block) : block));
  const mayBeCut = ({ removed, added }: Block) => isAll && removed.length === 1 && added.length === 1;
  return blocks.flatMap((block) => {
    const lines = linesOf(block).filter((line) => ledger.isEdit(line) && !isInSignature(line, ledger));
    const join = (side: HunkLine['kind']) => joinLines(lines.filter(({ kind }) => kind === side).map(reading.code));
    const wrapper = wrapperIn(lines, reading);
    const [old, now] = wrapper ?? [join('-'), join('+')];
    if (squeeze(old) === squeeze(now) || (wrapper && /^\W*(?:end|fi|<\/\w+)?\W*$/.test(old + now))) ledger.tell(lines);
    const first = lines.find(ledger.isUntold);
    if (!first) return [];
    // What is left around an import or a new definition, such as `if TYPE_CHECKING:`, means nothing by itself.
    const isShell =
      (!old || !now) &&
      linesOf(block).some((line) => reading.code(line) && !ledger.isEdit(line)) &&
      SHELL.test(old + now);
    const isQuotable =
      (inPlace.has(block) || !reading.blocks.includes(block)) &&
      !isShell &&
      !isTorn(block, lines, reading, ledger) &&
      (mayBeCut(block) || shorten(old, now).every(({ length }) => length <= LONGEST_EDIT));
    const symbol = ledger.definitionOf(first);
    return { reading, path: block.path, symbol, lines, old, now, isQuotable, isWrapper: wrapper && true };
  });
}

/** Two edited lines that are too long for one quote get one each. */
function splitLong(block: Block): Block[] {
  const { removed, added } = block;
  const [old = '', now = ''] = [removed, added].map((lines) => joinLines(lines.map(({ text }) => text.trim())));
  const isLong = removed.length === 2 && added.length === 2 && narrow(old, now, CONTEXT)[1].length > LONGEST_EDIT;
  const pairs = isLong ? pairLines(block) : [];
  return pairs.length === 2 ? pairs.map(([a, b]) => ({ ...block, removed: [a], added: [b] })) : [block];
}

/** Code that was only indented, and what came or went around it: `if (ready) { … }`, on its side. */
function wrapperIn(lines: HunkLine[], { code }: Reading): [old: string, now: string] | undefined {
  const sides = ['-', '+'].map((side) => lines.filter(({ kind }) => kind === side));
  const [inner = [], outer = []] = sides.sort((a, b) => a.length - b.length);
  const indentOf = (line?: HunkLine) => line?.text.search(/\S/) ?? 0;
  if (inner.length === 0 || inner.length === outer.length || outer.length > MOST_LINES) return undefined;
  const holds = (start: number) =>
    inner.every((line, index) => {
      const other = outer[start + index];
      return other && code(other) === code(line) && indentOf(other) > indentOf(line);
    });
  const start = outer.findIndex((_, index) => holds(index));
  // What follows the code at its own depth is more code, and no part of a wrapper.
  const rest = [outer[start - 1], outer[start + inner.length]];
  if (start < 0 || rest.some((line) => line && indentOf(line) >= indentOf(outer[start]))) return undefined;
  if (start > 0 && indentOf(outer[0]) < indentOf(inner[0])) return undefined;
  const opening = outer.slice(0, start).map(code);
  if (opening.length > 1) return undefined;
  const text = joinLines([...opening, '…', ...outer.slice(start + inner.length).map(code)]);
  return outer[0]?.kind === '+' ? ['', text] : [text, ''];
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

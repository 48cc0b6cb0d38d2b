import { lastPart } from '../../code/words.js';
import { groupBy } from '../../helpers/groups.js';
import { nameOf } from '../../helpers/paths.js';
import { type DetailedHighlight, highlightOf } from '../../model/highlights.js';
import type { SymbolChange } from '../../model/symbols.js';
import { linesOf } from './blocks.js';
import { fromCommands } from './commands.js';
import { type Comment, findComments } from './comments.js';
import { locateDefinitions } from './definitions.js';
import { isChangelog } from './docs.js';
import { fromMoves, fromRepeats } from './edits.js';
import { type Ledger, openLedger } from './ledger.js';
import type { Material } from './material.js';
import { fromMessages } from './messages.js';
import { compareNames, type Names, TYPES } from './names.js';
import { isEdited } from './reading.js';
import { mostRelevant } from './relevance.js';
import { fromConstants, fromSmallEdits, tellSignatures } from './small-edits.js';
import { fromSymbols } from './symbols.js';
import { isTranslation } from './translations.js';

/** These tell only a part of the file that they stand in. */
const IN_CODE: DetailedHighlight['topic'][] = ['export', 'route', 'variable'];

/** What the changed lines say, each in the fewest words that will do. Files that `known` tells of are not quoted. */
export function fromCode(
  material: Material,
  known: DetailedHighlight[],
  publiclyBroken: Set<SymbolChange>,
): DetailedHighlight[] {
  const { readings, symbols, relevance, isOld } = material;
  const sources = readings.filter(({ file }) => file.kind === 'source');
  const definitions = locateDefinitions(symbols, sources);
  const told = new Set(known.flatMap(({ topic, path, paths }) => (IN_CODE.includes(topic) ? [] : (paths ?? path))));
  const untold = readings.filter(
    ({ file }) =>
      !told.has(file.path) &&
      !isTranslation(file.path) &&
      !isChangelog(file.path) &&
      // A requirement that became indirect would seem to be gone.
      nameOf(file.path) !== 'go.mod' &&
      !symbols.cosmetic.includes(file.path),
  );
  const hasOnlyTests = sources.length === 0 && known.every(({ topic }) => topic === 'test');
  const ledger = openLedger(untold, definitions, hasOnlyTests);

  const repeats = fromRepeats(ledger, symbols.changes);
  tellSignatures(ledger);
  const edits = [
    ...repeats.highlights,
    ...fromMoves(ledger),
    ...fromConstants(ledger),
    ...fromSmallEdits(ledger, material),
  ];
  const names = namesByPlace(ledger, material, replacedNames(repeats.highlights, symbols.changes));
  const comments = mostRelevant(findComments(readings, definitions, isOld), ({ text }) => text, relevance);
  const purposes = choosePurposes(comments, names);
  const hasTitles = known.some(({ topic }) => topic === 'test');
  const remarks = comments.filter(
    (comment) => purposes.get(comment.symbol) !== comment && !(comment.inTest && hasTitles),
  );
  return [
    ...fromCommands(sources),
    ...fromSymbols(symbols, (symbol) => ({
      breaking: publiclyBroken.has(symbol),
      line: definitions.lineOf(symbol),
      count: repeats.uses.get(symbol) || undefined,
      purpose: purposes.get(symbol)?.text,
      minor:
        edits.some(({ subject, path }) => subject === symbol.name && path === symbol.path) &&
        TYPES.includes(symbol.kind),
      ...names.get(symbol),
    })),
    ...edits,
    ...untold.flatMap(({ file: { path, kind } }): DetailedHighlight[] => {
      const file = { topic: 'file', action: 'changed', subject: path, breaking: false, path } as const;
      const own = names.get(path);
      return own ? [{ ...file, isProse: kind === 'docs', minor: !own.gained, ...own }] : [];
    }),
    ...remarks.map(({ text, path, line, symbol }) =>
      highlightOf('comment', 'added', text, { path, line, within: symbol?.name }),
    ),
    ...fromMessages(sources, isOld),
  ];
}

/** That code uses one of these in place of the other has been said. */
function replacedNames(repeats: DetailedHighlight[], symbols: SymbolChange[]): Set<string> {
  const pairs = [
    ...repeats.map(({ before, after }) => [before, after]),
    ...symbols.map(({ oldName, name }) => [oldName, name]),
  ];
  return new Set(pairs.flatMap(([old, now]) => (old && now ? [lastPart(old), lastPart(now)] : [])));
}

/** For each edited definition, and for each file's code outside its definitions, the names that came and went. */
function namesByPlace(ledger: Ledger, material: Material, told: Set<string>) {
  const names = new Map<SymbolChange | string | undefined, Names>();
  for (const reading of ledger.readings.filter(
    (each) => ledger.isQuoted(each.file.path) && each.whole && isEdited(each),
  )) {
    for (const [symbol, lines] of groupBy(
      reading.blocks.flatMap(linesOf).filter(ledger.isUntold),
      // A nameless default export goes by the name of its file.
      (line) => (ledger.definitionOf(line)?.name === 'default' ? undefined : ledger.definitionOf(line)),
    )) {
      names.set(symbol ?? reading.file.path, compareNames({ reading, symbol, lines }, material, told));
    }
  }
  return names;
}

/** A new definition is explained by its doc comment, and an edited one by the best of its new comments. */
function choosePurposes(comments: Comment[], edited: Map<unknown, Names>): Map<SymbolChange | undefined, Comment> {
  const fitting = comments.filter(
    ({ symbol, isDoc, text }) =>
      !/^(?:TODO|FIXME)/.test(text) && (symbol?.change === 'added' ? isDoc : edited.get(symbol)?.gained),
  );
  return new Map(fitting.toReversed().map((comment) => [comment.symbol, comment]));
}

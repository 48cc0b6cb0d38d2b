import { isCode, languageInfoOf } from '../../code/languages/index.js';
import { isAuthorList } from '../../code/paths/roles.js';
import { hasWord, lastPart } from '../../code/words.js';
import { groupBy } from '../../helpers/groups.js';
import { lazy } from '../../helpers/lazy.js';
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
import { addedIn, isEdited } from './reading.js';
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
      (readings.length === 1 || !(isChangelog(file.path) || isAuthorList(file.path))) &&
      // A requirement that became indirect would seem to be gone.
      nameOf(file.path) !== 'go.mod' &&
      !symbols.cosmetic.includes(file.path),
  );
  const hasOnlyTests = sources.length === 0 && known.every(({ topic }) => topic === 'test');
  const isAll = known.length === 0 && readings.every(({ file }) => file.status === 'modified');
  const ledger = openLedger(untold, definitions, { hasOnlyTests, isAll });

  const repeats = fromRepeats(ledger, material);
  tellSignatures(ledger);
  const edits = [
    ...repeats.highlights,
    ...fromMoves(ledger),
    ...fromConstants(ledger),
    ...fromSmallEdits(ledger, material),
  ];
  const renamed = new Set(
    symbols.changes.flatMap(({ oldName, name }) => (oldName ? [oldName, name].map(lastPart) : [])),
  );
  // That code uses one of these in place of the other has been said.
  const replaced = repeats.highlights.flatMap(({ before, after }) =>
    before && after ? [before, after].map(lastPart) : [],
  );
  const names = namesByPlace(ledger, material, new Set([...renamed, ...replaced]));
  const comments = mostRelevant(findComments(readings, definitions, isOld), ({ text }) => text, relevance);
  const purposes = choosePurposes(comments, names);
  const hasTitles = known.some(({ topic }) => topic === 'test');
  const remarks = comments.filter(
    (comment) => purposes.get(comment.symbol) !== comment && !(comment.inTest && hasTitles),
  );
  const addedText = new Map(
    sources.map((each) => [each.file.path, lazy(() => addedIn(each).map(each.bare).join('\n'))]),
  );
  const isSaid = ({ change, kind, name, path }: SymbolChange) => {
    if (change === 'modified')
      return TYPES.includes(kind) && edits.some((each) => each.subject === name && each.path === path);
    // A nameless default export goes by the name of its file, which neither came nor went.
    if (name === 'default') return sources.some((each) => each.file.path === path && isEdited(each));
    // An interface's method follows the rename of its implementations, and a function may only have moved into another.
    const own = lastPart(name);
    if (name !== own && change !== 'renamed' && renamed.has(own)) return true;
    if (change !== 'removed') return false;
    const namesakes = symbols.changes.filter((each) => each.change === 'added' && lastPart(each.name) === own);
    // A member may have gone to a base class, or become a field.
    if (name !== own && namesakes.length > 0) return true;
    return namesakes.length === 0 && hasWord(addedText.get(path)?.() ?? '', own);
  };
  return [
    ...fromCommands(sources),
    ...fromSymbols(symbols, (symbol) => ({
      breaking: publiclyBroken.has(symbol),
      line: definitions.lineOf(symbol),
      count: repeats.uses.get(symbol) || undefined,
      purpose: purposes.get(symbol)?.text,
      minor: isSaid(symbol),
      ...names.get(symbol),
    })),
    ...edits,
    ...untold.flatMap(({ file: { path, kind } }): DetailedHighlight[] => {
      const file = { topic: 'file', action: 'changed', subject: path, breaking: false, path } as const;
      const own = names.get(path);
      return own
        ? [
            {
              ...file,
              isProse: (kind === 'docs' && !isCode(path)) || !languageInfoOf(path)?.lexicon,
              minor: !own.gained,
              ...own,
            },
          ]
        : [];
    }),
    ...remarks.map(({ text, path, line, symbol, isOnNewCode }) =>
      highlightOf('comment', 'added', text, { path, line, within: symbol?.name, isOnNewCode }),
    ),
    ...fromMessages(sources, isOld),
  ];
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
    ({ symbol, isDoc, isOnNewCode, text }) =>
      !/^(?:TODO|FIXME)/.test(text) && (symbol?.change === 'added' ? isDoc : isOnNewCode && edited.get(symbol)?.gained),
  );
  return new Map(fitting.toReversed().map((comment) => [comment.symbol, comment]));
}

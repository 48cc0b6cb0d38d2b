import { openCodebase } from '../../code/codebase.js';
import { findClaims } from '../../code/languages/javascript/types/claims.js';
import {
  type Declaration,
  declarationAt,
  TYPED_EXTENSIONS,
} from '../../code/languages/javascript/types/declarations.js';
import { lineOf } from '../../code/syntax/nodes.js';
import { type Graph, graphOf } from '../../code/uses/modules/graph.js';
import { hasWord } from '../../code/words.js';
import { lazy } from '../../helpers/lazy.js';
import { extensionOf } from '../../helpers/paths.js';
import { compareText, counted } from '../../helpers/text.js';
import type { SymbolChange } from '../../model/symbols.js';
import { type Chosen, chooseDefinitions, type Lookup, markChange, notFound, readQuery } from '../definitions.js';
import { fading, type Item, type RepositoryRequest, section } from '../topic.js';
import { type Comparison, compareClaims } from '../types/compare.js';
import { deprecationOf, describeComparison, describeType } from '../types/describe.js';
import { findMocks } from '../types/mocks.js';

const NOUN = 'TypeScript interface or type';
const KINDS = ['interface', 'type', 'enum'];

/** Each changed or named type, beside the objects that claim it. */
export async function gather(request: RepositoryRequest): Promise<Item[]> {
  const { name, repository, codebase, report, skip } = request;
  const graph = graphOf('javascript', codebase);
  const oldGraph = lazy(() => graphOf('javascript', openCodebase(repository.before, skip)));
  const query = name === undefined ? undefined : await readQuery(name, typeLookup(graph), NOUN);
  const places = await chooseDefinitions(query, changedTypes(request), typeLookup(graph));
  if (query && places.length === 0) throw await notFound(NOUN, name ?? '', typeLookup(graph));
  const unchanged = report.facts.files.length > 0 ? `No changed ${NOUN} was found. ` : '';
  if (places.length === 0) return [{ text: `${unchanged}Name a type to see it.`, rank: 0 }];

  const declarations = await Promise.all(places.map(({ path, name }) => declarationAt(path, name, graph)));
  const present = declarations.filter((each) => each !== undefined);
  const claims = [
    ...(await findClaims(present, graph)),
    ...(await findMocks(present, graph, await repository.after.list())),
  ];
  const comparisons = (await compareClaims(claims, new Set(present))).sort(
    (a, b) => Number(isFaulty(b)) - Number(isFaulty(a)) || compareText(a.path, b.path) || a.line - b.line,
  );
  const subjects = places
    .map((place, index) => {
      const declaration = declarations[index];
      return {
        ...place,
        declaration,
        own: comparisons.filter(({ subjects }) => declaration && subjects.includes(declaration)),
      };
    })
    .sort((a, b) => Number(b.own.some(isFaulty)) - Number(a.own.some(isFaulty)));

  const items: Item[] = [];
  for (const { declaration, own, ...place } of subjects) {
    const { path, name, change } = place;
    const base = fading(0, items.length * 2);
    const oldPath = change?.oldPath ?? report.facts.files.find((file) => file.path === path)?.oldPath ?? path;
    const old =
      change?.change !== 'added' && change && (await declarationAt(oldPath, change.oldName ?? name, oldGraph()));
    const children = declaration && [
      ...(await describeType(declaration, old ? [old, oldGraph()] : undefined, graph, base)),
      ...section(
        'Claimed by',
        own.map((each, index) => describeComparison(each, declaration, base, index)),
      ),
    ];
    items.push({ text: titleOf(place, declaration, own), rank: base, children });
  }
  return items;
}

function typeLookup({ codebase }: Graph): Lookup {
  return {
    ...{ codebase, extensions: TYPED_EXTENSIONS },
    mayDefine: (text, word) => KINDS.some((keyword) => hasWord(text, `${keyword} ${word}`)),
    accepts: ({ kind }) => KINDS.includes(kind),
  };
}

function changedTypes({ report }: RepositoryRequest): SymbolChange[] {
  const weightOf = ({ change, exported }: SymbolChange) => (change === 'modified' ? 2 : 0) + Number(exported);
  return report.facts.symbols
    .filter(({ kind, path }) => KINDS.includes(kind) && TYPED_EXTENSIONS.includes(extensionOf(path)))
    .sort((a, b) => weightOf(b) - weightOf(a));
}

function isFaulty({ missing, extra, mistyped }: Comparison): boolean {
  return missing.length + extra.length + mistyped.length > 0;
}

function titleOf(place: Chosen, declaration: Declaration | undefined, claims: Comparison[]): string {
  const { path, name, change } = place;
  const status = markChange(place);
  if (!declaration) return `${change?.kind ?? 'type'} ${name}  ${path}${status}`;
  const [node] = declaration.nodes;
  const deprecation = deprecationOf(node);
  const faulty = claims.filter(isFaulty).length;
  const counts = claims.length > 0 ? `${counted(claims.length, 'literal')}, ${faulty} mismatched` : 'no literal found';
  return `${node.type.split('_')[0]} ${name}  ${path}:${lineOf(node)}${status}${deprecation ? `  [${deprecation}]` : ''}  ${counts}`;
}

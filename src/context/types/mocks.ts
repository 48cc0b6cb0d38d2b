import { pascalCase, split } from 'change-case';
import pluralize from 'pluralize';
import type { Node } from 'web-tree-sitter';
import { FUNCTIONS } from '../../code/languages/javascript/dialect.js';
import { returnedBy } from '../../code/languages/javascript/literals.js';
import type { Claim } from '../../code/languages/javascript/types/claims.js';
import { type Declaration, scopeIn } from '../../code/languages/javascript/types/declarations.js';
import { readJsonValue } from '../../code/languages/javascript/types/values.js';
import { isTestData } from '../../code/paths/classify.js';
import { field } from '../../code/syntax/nodes.js';
import type { Graph } from '../../code/uses/modules/graph.js';
import { namesIn } from '../../code/uses/names.js';
import { hasWord } from '../../code/words.js';
import { groupBy } from '../../helpers/groups.js';
import { nameOf } from '../../helpers/paths.js';

const MOCK_WORD = /^(mock(ed)?|fake|stub|fixture|sample|dummy|example|seed)s?$/;
const FILLER = /^(test|create|make|build|get|valid|default|data|list|response|json|i|\d+)$/;
const DECLARED = /\b(?:const|let|var|function) +([\w$]+)/g;
const DOCUMENTED =
  /@(?:type|satisfies) \{(?:import\([^()\n]{0,200}\)\.)?([\w$]+)(?:\[\])?\}[^/]{0,200}\/\s{0,80}(?:export )?(?:const|let|var) +([\w$]+)/g;

/** Untyped values that claim a type by their name alone: `mockUser`, `fixtures/users.json`, or a JSDoc `@type`. */
export async function findMocks(declarations: Declaration[], graph: Graph, paths: string[]) {
  const claims: Claim[] = [];
  const byStem = await indexByStem(declarations, graph);
  const claim = (name: string, value: Claim['value']) => {
    for (const { names, nodes } of byStem.get(stemOf(name)) ?? []) {
      const type = { node: field(nodes[0], 'name') ?? nodes[0], scope: scopeIn(names, graph) };
      claims.push({ value: { ...value, scope: { ...value.scope, steps: type.scope.steps } }, type, isGuess: true });
    }
  };

  const [first] = declarations;
  for (const path of paths) {
    if (!first || !/\.json$/i.test(path) || !isMockPlace(path) || !graph.codebase.isOwn(path)) continue;
    const name = [nameOf(path), nameOf(path).split('.')[0], path.split('/').at(-2)].find((each) =>
      byStem.has(stemOf(each ?? '')),
    );
    const value = name && (await readJsonValue(path, scopeIn(first.names, graph)));
    if (name && value) claim(name, value);
  }

  const words = declarations.flatMap(({ name }) => partsOf(name).map((word) => word.replace(/y$/, '')));
  const options = { ignoreCase: true, wholeWords: false };
  for (const path of await graph.codebase.search(words, graph.system.links.extensions, options)) {
    const text = (await graph.codebase.read(path)) ?? '';
    const isMock = (name: string) => isMockPlace(path) || wordsOf(name).some((word) => MOCK_WORD.test(word));
    const mocks = new Map<string, string>();
    for (const [, name = ''] of text.matchAll(DECLARED))
      if (byStem.has(stemOf(name)) && isMock(name)) mocks.set(name, name);
    for (const [, type = '', name = ''] of text.matchAll(DOCUMENTED))
      if (byStem.has(stemOf(type))) mocks.set(name, type);
    const names = mocks.size > 0 && (await namesIn(path, graph.codebase));
    if (!names) continue;
    for (const [variable, type] of mocks) {
      for (const node of names.occurrences(variable).flatMap(untypedValuesOf))
        claim(type, { node, scope: scopeIn(names, graph) });
    }
  }
  return claims;
}

function isMockPlace(path: string): boolean {
  return isTestData(path) || wordsOf(path).some((word) => MOCK_WORD.test(word) || word === 'stories');
}

/** `mockUser` may be a `UserProfile`, unless there is a type `User` for it to be. */
async function indexByStem(declarations: Declaration[], { codebase }: Graph): Promise<Map<string, Declaration[]>> {
  const shortened = declarations.flatMap((declaration) => {
    const parts = partsOf(declaration.name);
    const halves = parts.slice(1).flatMap((_, index) => [parts.slice(0, index + 1), parts.slice(index + 1)]);
    return halves.map((words) => ({ declaration, name: pascalCase(words.join(' ')) }));
  });
  const spellings = (name: string) => ['interface ', 'interface I', 'type ', 'class '].map((keyword) => keyword + name);
  const rivals = await codebase.search(
    shortened.flatMap(({ name }) => spellings(name)),
    ['ts', 'tsx'],
  );
  const texts = await Promise.all(rivals.map(codebase.read));
  const isTaken = (name: string) => texts.some((text = '') => spellings(name).some((each) => hasWord(text, each)));
  const entries = [
    ...declarations.map((declaration) => ({ declaration, name: declaration.name })),
    ...shortened.filter(({ name }) => !isTaken(name)),
  ];
  const groups = groupBy(
    entries.filter(({ name }) => stemOf(name)),
    ({ name }) => stemOf(name),
  );
  return new Map([...groups].map(([stem, group]) => [stem, group.map(({ declaration }) => declaration)]));
}

function wordsOf(name: string): string[] {
  return split(name).flatMap((word) => word.toLowerCase().match(/\d+|\D+/g) ?? []);
}

function partsOf(name: string): string[] {
  return wordsOf(name).filter((word) => !MOCK_WORD.test(word) && !FILLER.test(word));
}

/** The same for `IUserProfile`, `mockUserProfiles` and `user-profile.fixture.json`. */
function stemOf(name: string): string {
  return pluralize.singular(partsOf(name).join(''));
}

function untypedValuesOf(identifier: Node): Node[] {
  const declaration = identifier.parent;
  if (!declaration || field(declaration, 'name')?.id !== identifier.id || field(declaration, 'type')) return [];
  const value = field(declaration, 'value') ?? declaration;
  const values = !FUNCTIONS.includes(value.type) ? [value] : field(value, 'return_type') ? [] : returnedBy(value);
  return values.filter(
    (each): each is Node =>
      each !== undefined && !/\b(as|satisfies) (?!any|const)\w[^\n}]{0,200}$/.test(each.text.slice(-250)),
  );
}

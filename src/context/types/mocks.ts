import type { Node } from 'web-tree-sitter';
import { languageOf } from '../../code/languages/index.js';
import { FUNCTIONS } from '../../code/languages/javascript/dialect.js';
import { returnedBy } from '../../code/languages/javascript/literals.js';
import { isTestData } from '../../code/paths/classify.js';
import { field } from '../../code/syntax/nodes.js';
import type { Graph } from '../../code/uses/modules/graph.js';
import { namesIn } from '../../code/uses/names.js';
import { nameOf } from '../../model/paths.js';
import type { RepositoryRequest } from '../topic.js';
import type { Claim } from './claims.js';
import { type Declaration, scopeIn } from './declarations.js';
import { readJsonValue } from './values.js';

const MOCK_WORD = /^(mock(ed)?|fake|stub|fixture|sample|dummy|example|seed)s?$/;
const FILLER = /^(test|create|make|build|get|valid|default|data|list|response|json|i|\d+)$/;
const DECLARED = /\b(?:const|let|var|function) +([\w$]+)/g;
const DOCUMENTED =
  /@(?:type|satisfies) \{(?:import\([^()\n]{0,200}\)\.)?([\w$]+)(?:\[\])?\}[^/]{0,200}\/\s{0,80}(?:export )?(?:const|let|var) +([\w$]+)/g;

/** Untyped values that claim a type by their name alone: `mockUser`, `fixtures/users.json`, or a JSDoc `@type`. */
export async function findMocks(declarations: Declaration[], graph: Graph, { repository, skip }: RepositoryRequest) {
  const claims: Claim[] = [];
  const byStem = new Map<string, Declaration[]>();
  for (const each of declarations) byStem.set(stemOf(each.name), [...(byStem.get(stemOf(each.name)) ?? []), each]);
  byStem.delete('');
  const claim = (name: string, value: Claim['value']) => {
    for (const { names, nodes } of byStem.get(stemOf(name)) ?? []) {
      const type = { node: field(nodes[0], 'name') ?? nodes[0], scope: scopeIn(names, graph) };
      claims.push({ value: { ...value, scope: { ...value.scope, steps: type.scope.steps } }, type, isGuess: true });
    }
  };

  const [first] = declarations;
  for (const path of await repository.after.list()) {
    if (!first || !/\.json$/i.test(path) || !isMockPlace(path)) continue;
    const name = [nameOf(path), nameOf(path).split('.')[0], path.split('/').at(-2)].find((each) =>
      byStem.has(stemOf(each ?? '')),
    );
    const value = name && (await readJsonValue(path, scopeIn(first.names, graph), skip));
    if (name && value) claim(name, value);
  }

  const words = declarations.flatMap(
    ({ name }) =>
      wordsOf(name)
        .toSorted((a, b) => b.length - a.length)[0]
        ?.replace(/y$/, '') ?? [],
  );
  const pathspecs = ['*.[jt]s', '*.[jt]sx', '*.[cm][jt]s'];
  for (const path of await repository.after.search([...new Set(words)], { ignoreCase: true, pathspecs })) {
    const text = (languageOf(path) && (await graph.codebase.read(path))) || '';
    const isMock = (name: string) => isMockPlace(path) || wordsOf(name).some((word) => MOCK_WORD.test(word));
    const leads = new Map<string, string>();
    for (const [, name = ''] of text.matchAll(DECLARED))
      if (byStem.has(stemOf(name)) && isMock(name)) leads.set(name, name);
    for (const [, type = '', name = ''] of text.matchAll(DOCUMENTED))
      if (byStem.has(stemOf(type))) leads.set(name, type);
    const names = leads.size > 0 && (await namesIn(path, graph.codebase));
    if (!names) continue;
    for (const [variable, type] of leads) {
      for (const node of names.occurrences(variable).flatMap(untypedValuesOf))
        claim(type, { node, scope: scopeIn(names, graph) });
    }
  }
  return claims;
}

function isMockPlace(path: string): boolean {
  return isTestData(path) || wordsOf(path).some((word) => MOCK_WORD.test(word) || word === 'stories');
}

function wordsOf(name: string): string[] {
  return (
    name
      .replace(/([a-z])(?=[A-Z\d])|([A-Z])(?=[A-Z][a-z])/g, '$1$2 ')
      .toLowerCase()
      .match(/[a-z\d]+/g) ?? []
  );
}

/** The same for `UserProfile`, `mockUserProfiles` and `user-profile.fixture.json`. */
function stemOf(name: string): string {
  const words = wordsOf(name).filter((word) => !MOCK_WORD.test(word) && !FILLER.test(word));
  return words
    .join('')
    .replace(/ies$/, 'y')
    .replace(/[es]{1,4}$/, '');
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

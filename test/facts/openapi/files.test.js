import fc from 'fast-check';
import { dump } from 'js-yaml';
import { expect, test } from 'vitest';
import { parseData } from '../../../src/code/data.js';
import { locateSites } from '../../../src/code/openapi/locate.js';
import { patchResemblesSpec } from '../../../src/code/openapi/recognize.js';
import { compareTrees, integer, json, object, ref, specOf, string } from './specs.js';

const returning = (schema, path = '/a') =>
  specOf({ [path]: { get: { responses: { 200: { content: json(schema) } } } } });
const [old, retyped] = [returning(string), returning(integer)];
const placesOf = ({ breaks }) => breaks.map(({ path, detail }) => `${path}: ${detail}`);

test('a change to a file two references away is a change to its spec', async () => {
  const unchanged = {
    'api/main.yml': dump(specOf({ '/a': { $ref: 'paths/a.json' } })),
    'api/paths/a.json': returning({ $ref: '../../shared/my%20models.yaml#/User' }).paths['/a'],
    'other.yaml': dump(returning({ $ref: 'missing.yaml' })),
  };
  const models = (type) => ({
    'shared/my models.yaml': `User:\n  properties:\n    id: {$ref: '#/Id'}\nId:\n  type: ${type}\n`,
  });
  expect(
    await compareTrees({ ...unchanged, ...models('string') }, { ...unchanged, ...models('integer') }),
  ).toMatchObject({
    changes: [{ path: 'api/main.yml', operation: 'GET /a', breaking: true }],
    breaks: [{ path: 'shared/my models.yaml', line: 5, detail: '`Id` changed type from string to integer' }],
    skipped: [],
  });
});

test('finds a schema by its $id or $anchor', async () => {
  const spec = (schema) => ({
    ...returning(object({ a: { $ref: 'https://example.com/a' }, b: { $ref: '#b' } })),
    components: { schemas: { A: { $id: 'https://example.com/a', ...schema }, B: { $anchor: 'b', ...schema } } },
  });
  const { breaks, skipped } = await compareTrees({ 'a.json': spec(string) }, { 'a.json': spec(integer) });
  expect([breaks.length, skipped]).toEqual([2, []]);
});

test.each([
  ['translations', 'en.json', '{ "type": "Type", "properties": "Properties", "required": "Required" }'],
  ['a compose file', 'compose.yaml', 'services:\n  db:\n    image: postgres\n'],
  ['a template that embeds a spec', 'map.yaml', 'kind: {{ .Kind }}\ndata:\n  api: |\n    openapi: 3.0.0\n'],
])('does not search the tree for %s', async (_name, path, text) => {
  expect(await compareTrees({ [path]: text }, { [path]: `${text}\n` })).toEqual({
    changes: [],
    breaks: [],
    skipped: [],
    searches: [],
  });
});

test('reports on the YAML source and not on its JSON copy', async () => {
  const result = await compareTrees(
    { 'a.json': old, 'b.yaml': dump(old) },
    { 'a.json': retyped, 'b.yaml': dump(retyped) },
  );
  expect([...result.changes, ...result.breaks].map(({ path }) => path)).toEqual(['b.yaml', 'b.yaml']);
});

const two = specOf({ ...old.paths, ...returning(string, '/b').paths });

test.each([
  ['deleted', { 'a.json': two }, {}, ['a.json: the spec was deleted']],
  ['deleted, with its source kept', { 'a.json': old, 'a.yaml': dump(old) }, { 'a.yaml': dump(old) }, []],
  [
    'converted',
    { 'a.json': old },
    { 'b.yaml': dump(retyped) },
    ['b.yaml: 200 response changed type from string to integer'],
  ],
  ['split', { 'a.json': two }, { 'a.json': old, 'b.json': returning(string, '/b') }, []],
  ['added', {}, { 'a.json': old }, []],
])('a spec that was %s', async (_name, before, after, expected) => {
  expect(placesOf(await compareTrees(before, after))).toEqual(expected);
});

const aliases = Array.from(
  { length: 12 },
  (_, level) => `a${level + 1}: &a${level + 1} [${Array(9).fill(`*a${level}`)}]`,
);

test.each([
  ['a.yaml', 'openapi: 3.0.0\npaths:\n  /a: {}\n /b: {}\n', /^a.yaml: invalid YAML at line 4/],
  ['a.json', '{\n"openapi": "3.0.0",\n"paths": {,}}', /^a.json: invalid JSON at line 3/],
  ['a.yaml', `openapi: 3.0.0\na0: &a0 [1]\n${aliases.join('\n')}`, /aliases expand/],
  ['a.yaml', `openapi: 3.0.0\na: ${'['.repeat(50_000)}`, /line 2: nesting/],
  ['a.json', `{"openapi":"3.0.0","a":${'['.repeat(50_000)}${']'.repeat(50_000)}}`, /nested more than/],
  [
    'a.yaml',
    dump(returning({ $ref: 'https://example.com/a.json' })),
    /remote \$ref `https:\/\/example.com\/a.json` at line 13/,
  ],
  ['a.yaml', dump(returning({ $ref: '../outside.yaml' })), /leads nowhere/],
  ['a.yaml', dump(specOf({ '/a': { $ref: '#/nowhere' } })), /leads nowhere/],
  ['a.yaml', '', /no longer has/],
])('names what it cannot read, case %#', async (path, text, reason) => {
  const result = await compareTrees({ [path]: old }, { [path]: text });
  expect(result).toMatchObject({ breaks: [], skipped: [expect.stringMatching(reason)] });
});

test('names a malformed file that a spec refers to', async () => {
  const spec = { 'a.json': returning({ $ref: 'b.yaml' }) };
  const { skipped } = await compareTrees(
    { ...spec, 'b.yaml': 'type: string' },
    { ...spec, 'b.yaml': 'type: string\n  a: b' },
  );
  expect(skipped).toEqual([expect.stringMatching(/^b.yaml: invalid YAML at line 2/)]);
});

test.each([
  ['docs/service.yaml', '        operationId: listUsers', true],
  ['swagger.json', '  "description": "Words"', true],
  ['api/user.yaml', '    type: string', true],
  ['action.yml', '    type: string', false],
])('in a patch, %s with %s resembles a spec: %s', (path, text, expected) => {
  expect(patchResemblesSpec({ path, hunks: [[{ kind: '+', text, number: 1 }]] })).toBe(expected);
});

test.each([
  ['a.json', (value) => JSON.stringify(value, null, 1)],
  ['a.yaml', dump],
])('finds the line of a key in %s, whatever stands before it', async (path, write) => {
  const findsLine = async (noise, key) => {
    const text = write({ noise, list: [noise, { [key]: { NEEDLE: 1 } }] });
    const document = await parseData(path, text);
    const site = { node: document.value.list[1][key], key: 'NEEDLE' };
    const line = text.split('\n').findIndex((it) => it.includes('NEEDLE')) + 1;
    expect(locateSites([document], [site]).get(site)).toEqual({ path, line });
  };
  await fc.assert(fc.asyncProperty(fc.jsonValue(), fc.string(), findsLine), { seed: 5, numRuns: 150 });
});

test('an edit to a schema that no operation reaches is named, and not passed over', async () => {
  const spec = (type) => ({
    ...returning(object({ a: ref('Used'), b: { $ref: '#/components/schemas/Part/properties/id' } })),
    components: {
      schemas: {
        Used: object({ id: type }),
        Part: object({ id: type }),
        Outer: object({ inner: ref('Inner') }),
        Inner: object({ id: type }),
      },
    },
  });
  const { breaks, skipped } = await compareTrees({ 'a.json': spec(string) }, { 'a.json': spec(integer) });
  expect([breaks.length, skipped]).toEqual([2, ['a.json: no operation uses the changed `Inner`']]);
});

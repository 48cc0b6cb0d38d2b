import { describe, expect, test } from 'vitest';
import { changesBetween, integer, object, specOf, string } from './specs.js';

const header = (name, rest) => ({ parameters: [{ name, in: 'header', ...rest }] });
const withGet = (get, rest) => specOf({ '/a': { get } }, rest);
const SWAGGER = { openapi: undefined, swagger: '2.0' };

describe.each(['Accept', 'content-type', 'AUTHORIZATION'])('the header parameter %s', (name) => {
  test.each([
    [{}, header(name, { required: true })],
    [header(name), {}],
    [header(name, { schema: string }), header(name, { required: true, schema: integer })],
  ])('is ignored in OpenAPI 3: %#', async (before, after) => {
    expect(await changesBetween(withGet(before), withGet(after))).toEqual([]);
  });

  test('counts in Swagger 2.0, but not in a conversion', async () => {
    const old = withGet(header(name), SWAGGER);
    expect(await changesBetween(old, withGet({}, SWAGGER))).toEqual([`! header parameter \`${name}\` was removed`]);
    expect(await changesBetween(old, withGet({}))).toEqual([]);
  });
});

test.each([[{ name: 'Accept-Language', in: 'header' }], [{ name: 'authorization', in: 'query' }]])(
  '%j is not ignored',
  async (parameter) => {
    expect(await changesBetween(withGet({ parameters: [parameter] }), withGet({}))).toEqual([
      expect.stringMatching(/^! /),
    ]);
  },
);

const copy = (operation) => ({ additionalOperations: { COPY: operation } });
const stream = (media) => ({ get: { responses: { 200: { content: { 'application/jsonl': media } } } } });
const search = (name, schema) => ({
  get: { parameters: [{ name, in: 'querystring', content: { 'application/json': { schema } } }] },
});
const parts = (contentType) => ({
  post: { requestBody: { content: { 'multipart/mixed': { itemEncoding: { contentType } } } } },
});
const ITEM = object({ id: string });

test.each([
  [copy({}), {}, '! operation was removed'],
  [{}, copy({}), 'operation was added'],
  [copy({}), copy(header('To', { required: true })), '! required header parameter `To` was added'],
  [{ query: {} }, {}, '! operation was removed'],
  [stream({ itemSchema: ITEM }), stream({ itemSchema: object({}) }), '! 200 response property `[].id` was removed'],
  [
    stream({ itemSchema: string }),
    stream({ itemSchema: integer }),
    '! each item of 200 response changed type from string to integer',
  ],
  [stream({ schema: ITEM }), stream({ itemSchema: ITEM })],
  [stream({ schema: { type: 'array', items: ITEM } }), stream({ itemSchema: ITEM })],
  [search('a', ITEM), search('b', ITEM)],
  [
    search('a', ITEM),
    search('a', object({ id: string }, ['id'])),
    '! querystring parameter `a` property `id` became required',
  ],
  [parts('image/png'), parts('image/jpeg'), '! request body changed the encoding of `[]`'],
])('OpenAPI 3.2: %j to %j', async (before, after, ...expected) => {
  const [old, now] = [before, after].map((item) => specOf({ '/a': item }, { openapi: '3.2.0' }));
  expect(await changesBetween(old, now)).toEqual(expected);
});

test('a later version is compared, and said to be newer', async () => {
  expect(await changesBetween(withGet({}), specOf({}, { openapi: '3.3.0' }))).toEqual([
    'api.json: only what OpenAPI 3.2 has was compared, and this is `3.3.0`',
    '! operation was removed',
  ]);
});
